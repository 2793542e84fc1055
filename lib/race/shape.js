// What a race file must export. `docs/racing.md` describes it.

import { RaceError } from './errors.js';

/** @import { RaceFile } from '../index.js' */

const MOST_CASES = 12;
const MOST_SIZES = 24;
const KNOWN = ['cases', 'same', 'setup', 'sizes'];

/**
 * @param {unknown} holds
 * @param {string} otherwise
 */
function demand(holds, otherwise) {
  if (!holds) throw new RaceError(otherwise);
}

/**
 * Throws unless it is a race file. Returns its cases' names, its sizes, and warnings.
 * @param {RaceFile} file
 */
export function shapeOf(file) {
  const { cases, sizes } = file;
  demand(
    typeof cases === 'object' && cases !== null && !Array.isArray(cases),
    'A race file needs “export const cases = { … }”, with a named function for each case.',
  );
  const names = Object.keys(cases);
  demand(
    names.length >= 2 && names.length <= MOST_CASES,
    `A race takes 2 to ${MOST_CASES} cases, and this file has ${names.length}.`,
  );
  for (const name of names) {
    demand(typeof cases[name] === 'function', `The case “${name}” is not a function.`);
  }
  for (const name of /** @type {const} */ (['setup', 'same'])) {
    demand(['function', 'undefined'].includes(typeof file[name]), `“${name}” is not a function.`);
  }
  if (sizes !== undefined) {
    demand(
      Array.isArray(sizes) && sizes.length >= 1 && sizes.length <= MOST_SIZES,
      `“sizes” is a list of 1 to ${MOST_SIZES} numbers.`,
    );
    const odd = sizes.findIndex((size) => !Number.isFinite(size) || size < 0);
    demand(odd < 0, `Item ${odd + 1} of “sizes” is not a number from 0 up.`);
    demand(new Set(sizes).size === sizes.length, '“sizes” has the same size twice.');
    demand(file.setup, '“sizes” has no effect without “export function setup({ size })”.');
  }
  const unknown = Object.keys(file).filter((name) => !KNOWN.includes(name));
  return {
    names,
    hasSetup: file.setup !== undefined,
    sizes: sizes ? [...sizes] : [undefined],
    warnings: unknown.map(
      (name) => `The export “${name}” is not used. A race reads cases, setup, sizes and same.`,
    ),
  };
}
