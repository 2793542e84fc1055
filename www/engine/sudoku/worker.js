import { transfer } from 'comlink';
import init, {
  assessGame,
  findHint,
  generateSudoku,
  gradePuzzle,
  PuzzleReader,
  solveListing,
  walkthrough,
} from '../../../pkg/sudoku/core.js';
import { serve } from '../serve.js';

/** @type {PuzzleReader | undefined} */
let reader;

const api = {
  assessGame,
  findHint,
  gradePuzzle,
  walkthrough,

  /** @param {import('./core.js').Level} level */
  makePuzzle: (level) => generateSudoku(level, Math.random() * 2 ** 53),

  /** @param {Blob} part The next part of a file. */
  async readPart(part) {
    reader ??= new PuzzleReader('');
    const listing = reader.push(new Uint8Array(await part.arrayBuffer()));
    return transfer(listing, [listing.buffer]);
  },

  finishReading: () => (reader ?? new PuzzleReader('')).finish(),

  /** @param {Uint8Array} listing */
  solve(listing) {
    const { text, verdicts } = solveListing(listing);
    // As blobs, which cost the page no memory of its own and no time to receive.
    const puzzles = new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (listing)]);
    /** @type {number[]} */
    const counts = [];
    for (const verdict of verdicts) counts[verdict] = (counts[verdict] ?? 0) + 1;
    return { puzzles, answers: new Blob([text]), verdicts, counts };
  },
};

/** @typedef {typeof api} WorkerApi */

serve(init, api);
