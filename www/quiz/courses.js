// The two runs of rounds, and all that the page does differently for them.

import { figure } from '../../lib/words.js';
import { perCheck } from '../racing/measurement.js';
import { h } from '../ui/dom.js';
import { bonusOpening, opening } from './opening.js';

/** @import { Order, Round } from '../engine/quiz/core.js' */

/**
 * @typedef {object} Course
 * @property {import('../engine/quiz/core.js').Course} id
 * @property {string} roundName
 * @property {number} firstNumber
 * @property {(onStart: () => void) => HTMLElement} opening
 * @property {(round: Round, order: Order) => import('../engine/quiz/contender.js').Lineup} lineup
 * @property {boolean} hasOrders Can its input come in another order?
 * @property {(ns: number) => string} timeLabel
 * @property {(id: string) => import('../engine/quiz/core.js').Listing} [listingOf] By default, a checker's.
 * @property {string} codeNote
 * @property {() => HTMLElement} afterwards
 */

/**
 * @param {string} href
 * @param {string} title
 * @param {string} text
 */
function invitation(href, title, text) {
  return h('a', { class: 'invitation card', href }, h('strong', {}, title), ` ${text}`);
}

/** @type {Course} */
export const QUIZ = {
  id: 'quiz',
  roundName: 'Round',
  firstNumber: 1,
  opening,
  lineup: ({ left, right }, order) => ({ contenders: [{ id: left }, { id: right }], order }),
  hasOrders: true,
  timeLabel: perCheck,
  codeNote: '`s[0]` to `s[8]` are the cells in reading order, as ASCII digits.',
  afterwards: () =>
    invitation('#/bonus', 'Four bonus rounds', 'The same game, with sudoku solvers.'),
};

/** @type {Course} */
export const BONUS = {
  id: 'bonus',
  roundName: 'Bonus round',
  firstNumber: 13,
  opening: bonusOpening,
  lineup: ({ left, right }) => ({ solvers: [left, right] }),
  hasOrders: false,
  timeLabel: (ns) => `${figure(ns / 1000)} µs a puzzle`,
  codeNote: 'Each counts every solution of the same 32 easy puzzles.',
  afterwards: () =>
    invitation(
      '#/sudoku',
      'Watch the search',
      'See the classic search guess and back up, on the board.',
    ),
};
