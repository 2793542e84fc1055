// What the learner is asked, and what is said of an answer.

/** @import { Candidate, PracticeTask, PracticeVerdict } from '../engine/sudoku/core.js' */
/** @import { Report } from '../sudoku/reports.js' */

/** @type {Record<PracticeTask, { goal: string, verb: string }>} */
export const TASKS = {
  place: { goal: 'Find the digit that it places', verb: 'Place' },
  remove: { goal: 'Find a candidate that it rules out', verb: 'Rule out' },
};

/** @param {number} cell */
const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/**
 * @param {PracticeTask} task
 * @returns {Report}
 */
export function instruction(task) {
  const detail = `Then press “${TASKS[task].verb}”. The lesson is below.`;
  return { tone: 'plain', headline: 'Choose a digit and a blank cell.', detail };
}

/**
 * @param {Candidate} answer
 * @returns {Report}
 */
export function noSuchCandidate({ cell, digit }) {
  const headline = `${digit} is not a candidate in ${nameOf(cell)}.`;
  return { tone: 'plain', headline, detail: 'Choose another.' };
}

/**
 * @param {PracticeVerdict} verdict
 * @param {PracticeTask} task
 * @param {Candidate} answer
 * @returns {Report}
 */
export function verdictReport(verdict, task, { cell, digit }) {
  const [is, isNot] = [`${nameOf(cell)} is ${digit}.`, `${nameOf(cell)} is not ${digit}.`];
  const [claim, opposite] = task === 'place' ? [is, isNot] : [isNot, is];
  switch (verdict) {
    case 'found':
      return { tone: 'good', headline: 'You found it.', detail: claim };
    case 'foundAnother':
      return {
        tone: 'good',
        headline: 'You found one.',
        detail: `${claim} There is another in this grid, to find or be shown.`,
      };
    case 'trueOtherwise':
      return {
        tone: 'plain',
        headline: `True: ${claim}`,
        detail: 'But Ninefold did not find that by this technique. Look again, or be shown.',
      };
    case 'wrong':
      return { tone: 'bad', headline: 'Not that one.', detail: `In the solution, ${opposite}` };
  }
}
