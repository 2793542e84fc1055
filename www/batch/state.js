/** @import { Parcel } from '../engine/sudoku/batch.js' */

/** In the order of the core's verdict codes. */
export const VERDICTS = ['solved', 'multiple solutions', 'no solution', 'unreadable'];

/** @typedef {{ number: number, verdict: number, puzzle: string, answer: string }} Result */

/** A finished batch. Its text stays in blobs, and only the page on show is decoded. */
export class Results {
  /** @param {Parcel[]} parcels */
  constructor(parcels) {
    this.parcels = parcels;
  }

  /**
   * @param {number} parcel
   * @param {number | undefined} verdict
   */
  #countIn(parcel, verdict) {
    if (verdict === undefined) return this.parcels[parcel]?.verdicts.length ?? 0;
    return this.parcels[parcel]?.counts[verdict] ?? 0;
  }

  /** @param {number} [verdict] By default, any. */
  total(verdict) {
    return this.parcels.reduce((sum, _, parcel) => sum + this.#countIn(parcel, verdict), 0);
  }

  /**
   * @param {number | undefined} verdict
   * @param {number} skip
   * @param {number} length
   */
  async page(verdict, skip, length) {
    /** @type {Result[]} */
    const results = [];
    let [toSkip, before] = [skip, 0];
    for (const [parcel, { puzzles, answers, verdicts }] of this.parcels.entries()) {
      const matching = this.#countIn(parcel, verdict);
      if (toSkip < matching && results.length < length) {
        const [puzzleLines, answerLines] = await Promise.all([linesOf(puzzles), linesOf(answers)]);
        const places = [...verdicts.keys()].filter(
          (at) => verdicts[at] === (verdict ?? verdicts[at]),
        );
        for (const at of places.slice(toSkip, toSkip + length - results.length)) {
          const [puzzle = '', answer = ''] = [puzzleLines[at], answerLines[at]];
          results.push({ number: before + at + 1, verdict: verdicts[at] ?? 0, puzzle, answer });
        }
      }
      toSkip = Math.max(0, toSkip - matching);
      before += verdicts.length;
    }
    return results;
  }
}

/** @param {Blob} blob */
async function linesOf(blob) {
  return (await blob.text()).split('\n');
}
