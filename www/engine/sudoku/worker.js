import { transfer } from 'comlink';
import init, {
  assessGame,
  findHint,
  generateSudoku,
  gradePuzzle,
  practicePosition,
  readLines,
  solveLines,
  walkthrough,
} from '../../../pkg/sudoku/core.js';
import { serve } from '../serve.js';

const api = {
  assessGame,
  findHint,
  gradePuzzle,
  practicePosition,
  walkthrough,

  /**
   * @param {import('./core.js').Level} level
   * @param {number} [seed]
   */
  makePuzzle: (level, seed = Math.random() * 2 ** 53) => generateSudoku(level, seed),

  /** @param {string} text */
  readLines(text) {
    const { lines, lineNumbers, skipped } = readLines(text);
    return { lines, lineNumbers, skipped };
  },

  /** @param {Uint8Array} puzzles */
  solve(puzzles) {
    const { text: answers, verdicts } = solveLines(puzzles);
    /** @type {number[]} */
    const counts = [];
    for (const verdict of verdicts) counts[verdict] = (counts[verdict] ?? 0) + 1;
    // Not as blobs: a browser that is short of room for a blob lets it go without a word.
    return transfer({ puzzles, answers, verdicts, counts }, [puzzles.buffer, answers.buffer]);
  },
};

/** @typedef {typeof api} WorkerApi */

serve(init, api);
