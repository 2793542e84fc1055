// What the player is told.

import { counted } from '../ui/words.js';
import { placeOf } from './board.js';

/** @import { Assessment, Status } from '../engine/sudoku/core.js' */

/**
 * @typedef {object} Report
 * @property {'plain' | 'good' | 'bad'} tone
 * @property {string} headline
 * @property {string} [detail]
 * @property {import('./board.js').Flags} [flags]
 */

const PLACES_NAMED = 6;

/** @param {number[]} cells */
function places(cells) {
  const named = cells.slice(0, PLACES_NAMED).map(placeOf).join('; ');
  const rest = cells.length - PLACES_NAMED;
  return rest > 0 ? `${named}; and ${rest} more` : named;
}

/**
 * @param {Status} status
 * @returns {Report}
 */
export function statusReport({ solved, conflicts, blanks }) {
  if (solved) {
    return { tone: 'good', headline: 'Solved!', detail: 'Every row, column and box holds 1 to 9.' };
  }
  if (conflicts.length > 0) {
    return { tone: 'bad', headline: 'A digit repeats.', detail: `See ${places(conflicts)}.` };
  }
  const detail = 'Pick a cell, then a digit.';
  return { tone: 'plain', headline: `${counted(blanks, 'cell')} to fill.`, detail };
}

/**
 * @param {Assessment} assessment
 * @param {'check' | 'solve'} request
 * @param {Status} status After the request was carried out.
 * @returns {Report}
 */
export function assessmentReport({ outcome, withEntries }, request, status) {
  const subject = withEntries ? 'With your digits, this grid' : 'This puzzle';
  switch (outcome.kind) {
    case 'duplicates':
      return {
        tone: 'bad',
        headline: withEntries ? 'Duplicate digits.' : 'Duplicate givens.',
        detail: `A digit repeats in a row, column or box: ${places(outcome.cells)}.`,
      };
    case 'noSolution':
      return {
        tone: 'bad',
        headline: 'No solution.',
        detail: `${subject} cannot be completed, although no digit repeats yet.`,
      };
    case 'several': {
      const { count, capped, open: cells, other } = outcome;
      const headline = `Several solutions: ${count.toLocaleString('en')}${capped ? ' or more' : ''}.`;
      if (request === 'solve') {
        const detail = `This is one. The small digits show where another differs, in ${cells.length} cells.`;
        return { tone: 'plain', headline, detail, flags: { kind: 'open', cells, other } };
      }
      const detail = `${subject} can be completed in more than one way. Two differ in the marked cells; Solve shows both.`;
      return { tone: 'plain', headline, detail, flags: { kind: 'open', cells } };
    }
    case 'unique':
      return uniqueReport(outcome.mistakes, subject, request, status);
  }
}

/**
 * @param {number[]} mistakes
 * @param {string} subject
 * @param {'check' | 'solve'} request
 * @param {Status} status
 * @returns {Report}
 */
function uniqueReport(mistakes, subject, request, status) {
  const unique = `${subject} has exactly one solution.`;
  const wrong = counted(mistakes.length, 'wrong digit');
  if (request === 'solve') {
    const replaced =
      mistakes.length > 0 ? ` It replaced ${wrong}; Undo brings your work back.` : '';
    return { tone: 'good', headline: 'Solved.', detail: unique + replaced };
  }
  if (mistakes.length > 0) {
    const flags = { kind: /** @type {const} */ ('mistake'), cells: mistakes };
    return { tone: 'bad', headline: `${wrong}.`, detail: `See ${places(mistakes)}.`, flags };
  }
  if (status.solved) return statusReport(status);
  return { tone: 'good', headline: 'No mistakes so far.', detail: unique };
}
