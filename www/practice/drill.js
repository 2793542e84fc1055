// One technique, practised on one position after another.

import { judgePractice } from '../engine/sudoku/core.js';
import { reasoningDrawn } from '../sudoku/hints.js';
import { commandFor, isForThePage } from '../sudoku/keys.js';
import { Search } from '../sudoku/search.js';
import { DrillScreen } from './screen.js';
import { instruction, noSuchCandidate, verdictReport } from './words.js';

/** @import { Exercise, Lesson } from '../engine/sudoku/core.js' */

const NO_DIGITS = '.'.repeat(81);

export class Drill {
  /** @type {Exercise | undefined} */
  #exercise;
  /** @type {import('./screen.js').Stage} */
  #stage = 'looking';
  /** @type {number | undefined} */
  #digit;
  #technique;
  #screen;
  #search;

  /**
   * @param {Lesson} lesson
   * @param {AbortSignal} signal
   */
  constructor(lesson, signal) {
    this.#technique = lesson.name;
    this.#screen = new DrillScreen(lesson, {
      choose: (digit) => this.#choose(digit === this.#digit ? undefined : digit),
      answer: () => this.#answer(),
      help: () => this.#help(),
      another: () => this.#another(),
    });
    this.element = this.#screen.element;
    this.#search = new Search((report) => this.#screen.tell(report));
    signal.addEventListener('abort', () => this.#search.cancel());
    document.addEventListener('keydown', (event) => this.#onKey(event), { signal });
    this.#screen.board.draw({ givens: NO_DIGITS, digits: NO_DIGITS });
    this.#another();
  }

  #another() {
    const seed = Math.random() * 2 ** 53;
    this.#search.run(
      (solver) => solver.practicePosition(this.#technique, seed),
      (exercise) => {
        this.#exercise = exercise;
        this.#digit = undefined;
        this.#screen.board.selection.set(exercise.hint.digits.indexOf('.'));
        this.#screen.tell(instruction(exercise.key.task));
        this.#goTo('looking');
      },
    );
  }

  /** @param {number | undefined} digit */
  #choose(digit) {
    this.#digit = digit;
    this.#paint();
  }

  #help() {
    this.#screen.tell();
    this.#goTo(this.#stage === 'looking' ? 'nudged' : 'shown');
  }

  #answer() {
    if (!this.#exercise) return;
    const { key, hint } = this.#exercise;
    const [cell, digit] = [this.#screen.board.selection.cursor, this.#digit];
    if (!digit || hint.digits[cell] !== '.') return this.#announce(instruction(key.task));
    const answer = { cell, digit };
    if (key.task === 'remove' && !hint.candidates[cell]?.includes(digit)) {
      return this.#announce(noSuchCandidate(answer));
    }
    const verdict = judgePractice(key, answer);
    if (verdict === 'found') this.#goTo('shown');
    this.#announce(verdictReport(verdict, key.task, answer));
  }

  /** @param {import('../sudoku/reports.js').Report} report */
  #announce(report) {
    this.#screen.tell(report);
    this.#screen.bringIntoSight('report');
  }

  /** @param {import('./screen.js').Stage} stage */
  #goTo(stage) {
    if (!this.#exercise) return;
    this.#stage = stage;
    this.#screen.drawStage(this.#exercise, stage);
    this.#paint();
    this.#screen.bringIntoSight(stage === 'looking' ? 'board' : 'told');
  }

  #paint() {
    if (!this.#exercise) return;
    const { givens, work, hint } = this.#exercise;
    const position = { givens, digits: hint.digits, centre: work.centre, inPlaces: true };
    const layers = {
      looking: { lit: this.#digit },
      nudged: { lit: this.#digit, area: hint.step.area, isAsking: true },
      shown: reasoningDrawn(hint),
    };
    this.#screen.drawChoice(this.#digit);
    this.#screen.board.draw({ ...position, ...layers[this.#stage] });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const command = commandFor(event);
    if (!command || isForThePage(event, command) || this.#stage === 'shown') return;
    const { board } = this.#screen;
    if (command.kind === 'write') this.#choose(command.digit);
    else if (command.kind === 'move') board.selection.move({ ...command, extend: false });
    else if (command.kind === 'escape') this.#choose(undefined);
    else if (command.kind === 'stamp') this.#answer();
    else if (command.kind === 'hint') this.#help();
    else return;
    event.preventDefault();
    if (command.kind === 'write' || command.kind === 'move') board.focus();
  }
}
