// Runs in the worker: turns a description of a checker into something that Rust can call.

import { RunnableChecker } from '../../../pkg/quiz/core.js';

/**
 * A Rust checker by id, or the source of a JavaScript function `isMagic`. `workload` plants extra
 * work, which is how the benchmark tests the timer.
 * @typedef {{ id: string, workload?: number } | { name: string, source: string }} Contender
 */

/**
 * Who races, and on what: checkers on squares in some order, or sudoku solvers by id.
 * @typedef {{ contenders: Contender[], order: import('./core.js').Order } | { solvers: string[] }} Lineup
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

/** @param {Contender} contender */
export function runnable(contender) {
  return 'id' in contender
    ? RunnableChecker.rust(contender.id, contender.workload ?? 1)
    : RunnableChecker.script(contender.name, loopFor(compile(contender.source)));
}
