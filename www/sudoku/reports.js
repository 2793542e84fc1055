// What the player is told.

import { capitalised, counted, thousands } from '../../lib/words.js';
import { placeOf } from './cell.js';
import { dayName } from './daily.js';
import { EMPTY_GRID } from './saved.js';

/** @import { Assessment, Grade, Outcome, Status } from '../engine/sudoku/core.js' */

/**
 * @typedef {object} Report
 * @property {'plain' | 'good' | 'bad'} tone
 * @property {string} headline
 * @property {string} [detail]
 * @property {import('./cell.js').Flags} [flags]
 * @property {string} [digits] Shown on the board, in the place of the game's.
 * @property {Action} [action]
 *
 * @typedef {{ label: string } & ({ command: import('./commands.js').Command } | { run: () => void })} Action
 * @typedef {{ name: string, note: string, onPaper?: string }} Title
 */

/** @type {Action} */
export const EDIT_GIVENS = { label: 'Edit the givens', command: { kind: 'editGivens' } };

const PLACES_NAMED = 6;

/** @param {Grade} grade */
export function ratingOf({ rating, estimate, technique }) {
  if (technique === 'Trial') return `${rating.toFixed(1)} or more`;
  return `${estimate ? 'about ' : ''}${rating.toFixed(1)}`;
}

/**
 * The puzzle's heading, and the line beside it.
 * @param {import('./saved.js').SavedGame} game
 * @param {Outcome | undefined} outcome
 * @param {Grade | undefined} grade
 * @returns {Title}
 */
export function titleOf({ givens, mending, day }, outcome, grade) {
  if (givens === EMPTY_GRID)
    return { name: mending ? 'Editing the givens' : 'Copying in', note: '' };
  if (grade) {
    const [name, rated] = [capitalised(grade.level), `rated ${ratingOf(grade)}`];
    return { name, note: day ? `${dayName(day)}, ${rated}` : rated, onPaper: `${name}, ${rated}` };
  }
  if (outcome?.kind === 'unique') return { name: 'A full grid', note: 'nothing to solve' };
  const note = outcome?.kind === 'several' ? 'several solutions' : 'no solution';
  return { name: 'Sudoku', note: outcome ? note : '' };
}

/** @param {number[]} cells */
function places(cells) {
  const named = cells.slice(0, PLACES_NAMED).map(placeOf).join('; ');
  const rest = cells.length - PLACES_NAMED;
  return rest > 0 ? `${named}; and ${rest} more` : named;
}

/** @param {{ count: number, capped: boolean }} several */
function howMany({ count, capped }) {
  return `${thousands(count)}${capped ? ' or more' : ''}`;
}

/**
 * @param {Status} status
 * @returns {Report}
 */
export function statusReport({ solved, conflicts, blanks }, isDigitFirst = false) {
  if (solved) {
    return { tone: 'good', headline: 'Solved!', detail: 'Every row, column and box holds 1 to 9.' };
  }
  if (conflicts.length > 0) {
    return { tone: 'bad', headline: 'A digit repeats.', detail: `See ${places(conflicts)}.` };
  }
  const detail = isDigitFirst ? 'Pick a digit, then its cells.' : 'Pick a cell, then a digit.';
  return { tone: 'plain', headline: `${counted(blanks, 'cell')} to fill.`, detail };
}

/**
 * @param {number[]} cells
 * @returns {Report}
 */
export function mistakesReport(cells) {
  const headline = `${counted(cells.length, 'wrong digit')}.`;
  return {
    tone: 'bad',
    headline,
    detail: `See ${places(cells)}.`,
    flags: { kind: 'mistake', cells },
    action: { label: 'Back to my first mistake', command: { kind: 'rewind' } },
  };
}

/**
 * What is wrong with a puzzle, or with the player's digits in one that has several solutions.
 * @param {Exclude<Outcome, { kind: 'unique' }>} outcome
 * @param {boolean} withEntries
 * @returns {Report}
 */
export function flawReport(outcome, withEntries) {
  const subject = withEntries ? 'With your digits, this grid' : 'This puzzle';
  if (outcome.kind === 'duplicates') {
    return {
      tone: 'bad',
      headline: withEntries ? 'Duplicate digits.' : 'Duplicate givens.',
      detail: `A digit repeats in a row, column or box: ${places(outcome.cells)}.`,
    };
  }
  if (outcome.kind === 'noSolution') {
    const detail = `${subject} cannot be completed, although no digit repeats yet.`;
    return { tone: 'bad', headline: 'No solution.', detail };
  }
  const headline = `Several solutions: ${howMany(outcome)}.`;
  if (outcome.gaps.length > 0 && !withEntries) {
    const detail = `A given may be missing. The symmetry suggests ${places(outcome.gaps)}.`;
    return { tone: 'plain', headline, detail, flags: { kind: 'gap', cells: outcome.gaps } };
  }
  const detail = 'A given may be missing. Two solutions differ in the hatched cells.';
  return { tone: 'plain', headline, detail, flags: { kind: 'open', cells: outcome.open } };
}

/**
 * @param {Assessment} assessment
 * @param {number[]} lost The cells whose centre marks leave out the right digit.
 * @returns {Report}
 */
export function checkReport({ outcome, withEntries }, lost) {
  if (outcome.kind !== 'unique') return flawReport(outcome, withEntries);
  if (outcome.mistakes.length > 0) return mistakesReport(outcome.mistakes);
  if (lost.length > 0) {
    return {
      tone: 'bad',
      headline: `${counted(lost.length, 'missing mark')}.`,
      detail: `No digit is wrong, but the centre marks leave out the right one in ${places(lost)}.`,
      flags: { kind: 'lost', cells: lost },
    };
  }
  return { tone: 'good', headline: 'No mistakes so far.', detail: oneSolution(withEntries) };
}

/**
 * @param {Assessment} assessment
 * @returns {Report}
 */
export function solveReport({ outcome, withEntries }) {
  if (outcome.kind === 'several') {
    const { open: cells, other } = outcome;
    const detail = `This is one. The small digits show where another differs, in ${cells.length} cells.`;
    return { ...flawReport(outcome, withEntries), detail, flags: { kind: 'open', cells, other } };
  }
  if (outcome.kind !== 'unique') return flawReport(outcome, withEntries);
  const wrong = outcome.mistakes.length;
  const replaced = wrong > 0 ? ` It replaced ${counted(wrong, 'wrong digit')}.` : '';
  const detail = `${oneSolution(withEntries)}${replaced} Undo brings your work back.`;
  return { tone: 'good', headline: 'Solved.', detail };
}

/**
 * What Solve says when nothing has been copied in.
 * @param {string} digits
 * @returns {Report}
 */
export function blankBoardReport(digits) {
  const detail = 'The board has no givens, so this is just one. It goes when you copy in a digit.';
  return { tone: 'plain', headline: 'Several solutions.', detail, digits };
}

/** @param {boolean} withEntries */
function oneSolution(withEntries) {
  return `${withEntries ? 'With your digits, this grid' : 'This puzzle'} has exactly one solution.`;
}

/**
 * How a puzzle stands while it is being copied in.
 * @param {Outcome} outcome
 * @param {Status} status
 * @returns {Report}
 */
export function copyingReport(outcome, { blanks }) {
  const givens = counted(81 - blanks, 'given');
  if (blanks === 81) {
    return {
      tone: 'plain',
      headline: 'Copy in the givens.',
      detail: 'Go row by row, with 0 or “Blank” for an empty cell.',
    };
  }
  if (outcome.kind === 'unique') {
    return {
      tone: 'good',
      headline: 'Unique.',
      detail: `These ${givens} have exactly one solution.`,
      action: { label: 'Play it', command: { kind: 'playCopy' } },
    };
  }
  if (outcome.kind !== 'several') return flawReport(outcome, false);
  const tally = `${givens}, and ${howMany(outcome)} solutions.`;
  const report = { tone: /** @type {const} */ ('plain'), headline: 'Not unique yet.' };
  if (outcome.gaps.length === 0) {
    return { ...report, detail: `${tally} If you have copied them all, a given may be missing.` };
  }
  const { detail, flags } = flawReport(outcome, false);
  return { ...report, detail: `${tally} ${detail}`, flags };
}
