import init, {
  assessGame,
  findHint,
  generateSudoku,
  gradePuzzle,
  readLines,
  solveLines,
  walkthrough,
} from '../../../pkg/sudoku/core.js';
import { serve } from '../serve.js';

const api = {
  assessGame,
  findHint,
  gradePuzzle,
  readLines,
  walkthrough,

  /**
   * @param {import('./core.js').Level} level
   * @param {number} [seed]
   */
  makePuzzle: (level, seed = Math.random() * 2 ** 53) => generateSudoku(level, seed),

  /** @param {Uint8Array} lines */
  solve(lines) {
    const { text, verdicts } = solveLines(lines);
    // As blobs, which cost the page no memory of its own and no time to receive.
    const puzzles = new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (lines)]);
    /** @type {number[]} */
    const counts = [];
    for (const verdict of verdicts) counts[verdict] = (counts[verdict] ?? 0) + 1;
    return { puzzles, answers: new Blob([text]), verdicts, counts };
  },
};

/** @typedef {typeof api} WorkerApi */

serve(init, api);
