// The timed loop. Each copy of each case gets one of its own, so that the engine can inline the case
// and learns nothing from any other.

/** Every answer is stored, so that no engine can leave its work out. A number needs no box here. */
const numbers = new Float64Array(1);
/** @type {unknown[]} */
const others = [undefined];

let loopsMade = 0;

/**
 * @param {Record<string, (input: any) => unknown>} cases
 * @param {string} name
 * @param {boolean} waits
 * @returns {(inputs: unknown[], mask: number, from: number, to: number) => void | Promise<void>} It
 * calls the case on `inputs[at & mask]`, for each `at` in turn.
 */
export function loopFor(cases, name, waits) {
  // The number makes the text unique: engines share what they learn between functions with one text.
  loopsMade += 1;
  const source = `return ${waits ? 'async ' : ''}function loop${loopsMade}(inputs, mask, from, to) {
    'use strict';
    for (let at = from; at < to; at++) {
      const answer = ${waits ? 'await ' : ''}cases[${JSON.stringify(name)}](inputs[at & mask]);
      if (typeof answer === 'number') numbers[0] = answer;
      else others[0] = answer;
    }
  }`;
  return new Function('cases', 'numbers', 'others', source)(cases, numbers, others);
}

/** The last answer that was not a number. It is then let go. */
export function takeLastAnswer() {
  return others.splice(0, 1, undefined)[0];
}
