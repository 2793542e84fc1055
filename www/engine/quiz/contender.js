// Runs in the worker: turns a description of a checker into something that Rust can call.

import { RunnableChecker } from '../../../pkg/quiz/core.js';

/**
 * A Rust checker by id, or the source of a JavaScript function `isMagic`. `workload` plants extra
 * work, which is how the benchmark tests the timer.
 * @typedef {{ id: string, workload?: number } | { name: string, source: string }} Contender
 */

/**
 * Who races, on input in some order: checkers, or two contenders from a pack's own module.
 * @typedef {{ script: string, wasm: ArrayBuffer, left: string, right: string }} PackPair
 * @typedef {({ contenders: Contender[] } | PackPair) & { order: import('./core.js').Order }} Lineup
 */

const FILE_NAME = 'your-checker.js';
/** `new Function` puts this many lines of its own above the source. */
const HEADER_LINES = 2;

/** @param {unknown} thrown */
function describe(thrown) {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  const line = Number(stack.split(`${FILE_NAME}:`)[1]?.split(':')[0]) - HEADER_LINES;
  return `${String(thrown)}${line > 0 ? ` (line ${line})` : ''}`;
}

/** @param {string} source */
function compile(source) {
  const ending = `return typeof isMagic === 'function' ? isMagic : undefined`;
  let isMagic;
  try {
    isMagic = new Function(`${source}\n;${ending}\n//# sourceURL=${FILE_NAME}`)();
  } catch (thrown) {
    throw new Error(`Your code failed before any square was checked: ${describe(thrown)}.`);
  }
  if (typeof isMagic !== 'function') throw new Error('Your code must define a function isMagic.');
  if (isMagic.constructor !== Function) {
    throw new Error('isMagic must return true or false, so it cannot be async or a generator.');
  }
  return isMagic;
}

/**
 * @param {unknown} thrown
 * @param {Uint8Array} square
 */
function failure(thrown, square) {
  return `On ${String.fromCharCode(...square)}, your checker threw ${describe(thrown)}.`;
}

let loopsMade = 0;

/**
 * A loop for this checker alone, so that the engine can inline it, as Rust does. The number makes
 * the text unique: engines share what they learn between functions with the same text.
 * @param {Function} isMagic
 * @returns {(bytes: Uint8Array) => number}
 */
function loopFor(isMagic) {
  const cells = Array.from({ length: 9 }, (_, cell) => `bytes[at + ${cell}] - 48`);
  loopsMade += 1;
  const source = `return function loop${loopsMade}(bytes) {
    'use strict';
    let found = 0, at = 0;
    try {
      for (const end = bytes.length; at < end; at += 9) if (isMagic(${cells})) found++;
    } catch (thrown) {
      throw failure(thrown, bytes.slice(at, at + 9));
    }
    return found;
  }`;
  return new Function('isMagic', 'failure', source)(isMagic, failure);
}

const SIGN_OF_LIFE_MS = 250;

/**
 * Hands a slow checker its squares a few at a time, so that it can be told from an endless one.
 * A quick one soon gets them all at once.
 * @param {(bytes: Uint8Array) => number} loop
 * @param {() => void} onAlive
 */
function paced(loop, onAlive) {
  let [portion, heardAt] = [9, performance.now()];
  let before = heardAt;
  return (/** @type {Uint8Array} */ bytes) => {
    let found = 0;
    for (let at = 0; at < bytes.length; ) {
      const isWhole = portion >= bytes.length;
      found += loop(isWhole ? bytes : bytes.subarray(at, at + portion));
      at += portion;
      const now = performance.now();
      if (!isWhole && now - before < SIGN_OF_LIFE_MS / 4) portion *= 2;
      before = now;
      if (now - heardAt < SIGN_OF_LIFE_MS) continue;
      heardAt = now;
      onAlive();
    }
    return found;
  };
}

/**
 * @param {Contender} contender
 * @param {() => void} onAlive Called now and then, for as long as a script keeps answering.
 */
export function runnable(contender, onAlive = () => {}) {
  return 'id' in contender
    ? RunnableChecker.rust(contender.id, contender.workload ?? 1)
    : RunnableChecker.script(contender.name, paced(loopFor(compile(contender.source)), onAlive));
}
