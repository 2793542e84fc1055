// The site's own wasm, started under Node.

import { readFileSync } from 'node:fs';

/**
 * @typedef {object} Cores
 * @property {typeof import('../pkg/quiz/core.js')} quiz
 * @property {typeof import('../pkg/sudoku/core.js')} sudoku
 * @property {typeof import('../pkg/logic/core.js')} logic
 */

/**
 * @template {keyof Cores} Name
 * @param {Name} name
 * @returns {Promise<Cores[Name]>}
 */
export async function loadCore(name) {
  const core = await import(`../pkg/${name}/core.js`);
  core.initSync({ module: readFileSync(new URL(`../pkg/${name}/core_bg.wasm`, import.meta.url)) });
  return core;
}
