// The parts of an exercise, laid out as a game's are.

import { Board } from '../sudoku/board.js';
import { reasoningTold, withPlaceExplained } from '../sudoku/hints.js';
import { bringIntoSight } from '../sudoku/sight.js';
import { button, fill, h } from '../ui/dom.js';
import { TASKS } from './words.js';
import '../sudoku/pad.css';

/** @import { Exercise, Lesson } from '../engine/sudoku/core.js' */

/** @typedef {'looking' | 'nudged' | 'shown'} Stage How much of the step the learner has been told. */

export class DrillScreen {
  board = new Board();
  #goal = h('span', { class: 'small' });
  #report = h('div', { class: 'report', role: 'status' });
  #told = h('div', { 'aria-live': 'polite' });
  #idea = h('p');
  #digits;
  #pad;
  #answer;
  #help;
  #another;

  /**
   * @param {Lesson} lesson
   * @param {{ choose: (digit: number) => void, answer: () => void, help: () => void, another: () => void }} on
   */
  constructor({ name, howToFind }, on) {
    this.#digits = Array.from('123456789', (face) => button(face, () => on.choose(Number(face))));
    this.#pad = h('div', { class: 'pad', role: 'group', 'aria-label': 'Digits' }, ...this.#digits);
    this.#answer = button('', on.answer, { class: 'button primary', hidden: true });
    this.#help = button('', on.help, { hidden: true });
    this.#another = button('Another', on.another);
    const lesson = h(
      'section',
      { class: 'how stack', 'aria-label': 'Lesson' },
      h('h2', { class: 'eyebrow' }, 'The idea'),
      this.#idea,
      h('h2', { class: 'eyebrow' }, 'How to find it'),
      h('p', {}, howToFind),
    );
    const moves = h('div', { class: 'moves' }, this.#answer, this.#help, this.#another);
    this.element = h(
      'div',
      { class: 'sudoku drill' },
      h(
        'div',
        { class: 'game-bar' },
        h('h1', {}, name, ' ', this.#goal),
        h('a', { class: 'button', href: '#/practice' }, 'Techniques'),
      ),
      this.board.element,
      h('div', { class: 'controls' }, this.#pad, moves, this.#report, this.#told, lesson),
    );
  }

  /**
   * All but the board and the report.
   * @param {Exercise} exercise
   * @param {Stage} stage
   */
  drawStage({ key, hint: { step } }, stage) {
    const isShown = stage === 'shown';
    this.#goal.textContent = TASKS[key.task].goal;
    this.#idea.textContent = step.technique.idea;
    this.#answer.textContent = TASKS[key.task].verb;
    this.#help.textContent = stage === 'looking' ? 'Where to look' : 'Show me';
    for (const part of [this.#pad, this.#answer, this.#help]) part.hidden = isShown;
    this.#another.classList.toggle('primary', isShown);
    const words = isShown ? reasoningTold(step) : [withPlaceExplained(step.look)];
    fill(this.#told, stage !== 'looking' && h('div', { class: 'lesson card stack' }, ...words));
    if (isShown) this.#another.focus({ preventScroll: true });
  }

  /** @param {number | undefined} digit */
  drawChoice(digit) {
    this.#digits.forEach((key, index) => {
      key.setAttribute('aria-pressed', String(index + 1 === digit));
    });
  }

  /** @param {import('../sudoku/reports.js').Report} [report] */
  tell(report) {
    if (!report) return fill(this.#report);
    const { tone, headline, detail, action } = report;
    this.#report.dataset.tone = tone;
    const words = h('p', {}, h('strong', {}, headline), detail && ` ${detail}`);
    fill(this.#report, words, action && 'run' in action && button(action.label, action.run));
  }

  /** @param {'board' | 'report' | 'told'} part With as much of the board as there is room for. */
  bringIntoSight(part) {
    const board = this.board.element;
    if (part === 'report') return bringIntoSight(board, this.#report);
    bringIntoSight(part === 'told' ? this.#told : board, board);
  }
}
