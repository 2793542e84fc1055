import { engine as quiz } from '../engine/quiz/core.js';
import { loadSolvers, solverListing } from '../engine/solvers/core.js';
import { BONUS } from './courses.js';
import * as view from './view.js';

export const engine = { load: () => Promise.all([quiz.load(), loadSolvers()]) };

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  view.mount(root, signal, { ...BONUS, listingOf: solverListing });
}
