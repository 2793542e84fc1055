// The parts of the sudoku view, laid out.

import { button, fill, h } from '../ui/dom.js';
import { onNoticesResized } from '../ui/messages.js';
import { Board } from './board.js';
import { Clock } from './clock.js';
import { moreDrawers } from './more.js';
import { printDialog } from './print-dialog.js';
import { bringIntoSight } from './sight.js';
import { tools } from './tools.js';
import './view.css';

/** @import { Report } from './reports.js' */

export class Screen {
  board = new Board();
  #title = h('h1', {});
  #report = h('div', { class: 'report', role: 'status' });
  /** For a hint or the finish. */
  #card = h('div', {});
  #controls = h('div', { class: 'controls' });
  /** What has taken the place of the controls. @type {AbortController | undefined} */
  #show;
  #session;
  #printing;
  #drawers;

  /**
   * @param {import('./state.js').Session} session
   * @param {import('./commands.js').Perform} perform
   * @param {AbortSignal} signal
   */
  constructor(session, perform, signal) {
    this.#session = session;
    this.perform = perform;
    this.clock = new Clock(session, () => perform({ kind: 'pause' }), signal);
    this.tools = tools(perform);
    this.#printing = printDialog(signal);
    this.#drawers = moreDrawers(session, this.board.selection, perform, this.#printing.dialog);
    onNoticesResized(() => this.bringIntoSight('moves'), signal);
  }

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} picker
   * @param {() => void} onPick
   */
  layOut(root, picker, onPick) {
    const { pad, writing, moves, aside } = this.tools;
    const { dialog, sheet } = this.#printing;
    const pick = button('New puzzle', onPick);
    const bar = h('div', { class: 'game-bar' }, this.#title, this.clock.element, pick);
    this.board.element.append(this.clock.cover);
    fill(
      this.#controls,
      pad,
      this.#card,
      writing,
      moves,
      this.#report,
      aside,
      this.#drawers.element,
    );
    const parts = [bar, this.board.element, this.#controls, picker, dialog];
    fill(root, h('div', { class: 'sudoku' }, ...parts), sheet);
  }

  get isShowing() {
    return this.#show !== undefined;
  }

  /**
   * All but the board, the card and the report.
   * @param {import('./reports.js').Title} title
   * @param {import('./pen.js').Pen} pen
   */
  draw({ name, note, onPaper }, pen) {
    fill(this.#title, name, ' ', h('span', { class: 'small' }, note));
    this.#printing.setPuzzle({ givens: this.#session.puzzle, title: onPaper ?? '' });
    this.tools.draw(this.#session, pen);
    this.clock.draw();
    this.#drawers.draw();
  }

  /** @param {Report} report */
  tell({ tone, headline, detail, action }) {
    this.#report.dataset.tone = tone;
    const words = h('p', {}, h('strong', {}, headline), detail && ` ${detail}`);
    // Or a screen reader would repeat it after every mark.
    if (!action && this.#report.textContent === words.textContent) return;
    const act = () => action && ('run' in action ? action.run() : this.perform(action.command));
    this.#replace(this.#report, words, action && button(action.label, act));
  }

  /** @param {HTMLElement} [card] */
  showCard(card) {
    this.#replace(this.#card, card);
  }

  /**
   * Puts a panel in the place of the controls, until `endShow`.
   * @param {(signal: AbortSignal) => HTMLElement} makePanel
   */
  startShow(makePanel) {
    this.#show = new AbortController();
    const panel = makePanel(this.#show.signal);
    const opener = document.activeElement;
    this.#controls.replaceWith(panel);
    this.#show.signal.addEventListener('abort', () => {
      panel.replaceWith(this.#controls);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    });
    /** @type {HTMLElement | null} */ (panel.querySelector('.primary'))?.focus({
      preventScroll: true,
    });
    bringIntoSight(panel, this.board.element);
  }

  endShow() {
    this.#show?.abort();
    this.#show = undefined;
  }

  /** @param {'board' | 'card' | 'moves' | 'report'} part With as much of the board as there is room for. */
  bringIntoSight(part) {
    const { element: board } = this.board;
    if (part === 'report') return bringIntoSight(board, this.#report);
    // A hint speaks of the board, so that comes first.
    bringIntoSight({ board, card: this.#card, moves: this.tools.moves }[part], board);
  }

  /**
   * If that removes what has the keyboard's focus, the board takes it.
   * @param {HTMLElement} part
   * @param {import('../ui/dom.js').Child[]} contents
   */
  #replace(part, ...contents) {
    const hadFocus = part.contains(document.activeElement);
    fill(part, ...contents);
    if (hadFocus) this.board.focus({ preventScroll: true });
  }
}
