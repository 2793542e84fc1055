/** @import { Parcel } from '../engine/sudoku/batch.js' */

/** In the order of the core's verdict codes. */
export const VERDICTS = ['solved', 'multiple solutions', 'no solution', 'unreadable'];

/** @typedef {{ number: number, line: number, verdict: number, puzzle: string, answer: string }} Result */

/** A finished batch. Its text stays as bytes, and only the page on show is decoded. */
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
  page(verdict, skip, length) {
    /** @type {Result[]} */
    const results = [];
    let [toSkip, before] = [skip, 0];
    for (const [index, parcel] of this.parcels.entries()) {
      const matching = this.#countIn(index, verdict);
      if (toSkip < matching && results.length < length) {
        const all = resultsIn(parcel, before).filter(
          (it) => it.verdict === (verdict ?? it.verdict),
        );
        results.push(...all.slice(toSkip, toSkip + length - results.length));
      }
      toSkip = Math.max(0, toSkip - matching);
      before += parcel.verdicts.length;
    }
    return results;
  }
}

/**
 * @param {Parcel} parcel
 * @param {number} before How many puzzles came before it.
 * @returns {Result[]}
 */
export function resultsIn({ puzzles, answers, lineNumbers, verdicts }, before = 0) {
  const [puzzleLines, answerLines] = [linesOf(puzzles), linesOf(answers)];
  return Array.from(verdicts, (verdict, at) => ({
    number: before + at + 1,
    line: lineNumbers[at] ?? 0,
    verdict,
    puzzle: puzzleLines[at] ?? '',
    answer: answerLines[at] ?? '',
  }));
}

/** @param {Uint8Array} text */
function linesOf(text) {
  return new TextDecoder().decode(text).split('\n');
}
