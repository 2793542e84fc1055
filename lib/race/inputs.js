// A race file's inputs, made from seeds so that every case gets equal ones.

/** @import { RaceFile } from '../index.js' */

/**
 * A counter put through MurmurHash3's finaliser.
 * @param {number} seed
 */
function randomFrom(seed) {
  const mixed = (/** @type {number} */ value) => {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return twice ^ (twice >>> 16);
  };
  let state = mixed(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (mixed(state) >>> 0) / 2 ** 32;
  };
}

/**
 * @param {unknown} value
 * @returns {value is PromiseLike<unknown>}
 */
export function isThenable(value) {
  return typeof (/** @type {any} */ (value)?.then) === 'function';
}

/**
 * The inputs of `seed`, `seed + 1` and so on: at least one, and more while `wantsMore`.
 * @param {RaceFile} file
 * @param {{ size: number | undefined, seed: number }} start
 * @param {(made: number) => boolean} wantsMore
 */
export async function makeInputs({ setup }, { size, seed }, wantsMore = () => false) {
  if (!setup) return [undefined];
  const inputs = [];
  const unseeded = Math.random;
  let random = unseeded;
  // People reach for it by habit, and their cases must still get equal inputs.
  Math.random = () => random();
  try {
    do {
      random = randomFrom(seed + inputs.length);
      const input = setup({ size: /** @type {number} */ (size), random });
      inputs.push(isThenable(input) ? await input : input);
    } while (wantsMore(inputs.length));
  } finally {
    Math.random = unseeded;
  }
  return inputs;
}
