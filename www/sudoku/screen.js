// The parts of the sudoku view, laid out.

import { button, fill, h } from '../ui/dom.js';
import { Board } from './board.js';
import { printSheet } from './print.js';
import './view.css';

/** @import { Report } from './reports.js' */

export class Screen {
  board = new Board();
  #title = h('h1', {});
  #report = h('div', { class: 'report', role: 'status' });
  /** For a hint or the finish. */
  #card = h('div', {});
  #controls = h('div', { class: 'controls' });
  #sheet = printSheet();
  /** What has taken the place of the controls. @type {AbortController | undefined} */
  #show;

  /**
   * @param {HTMLElement} root
   * @param {object} parts
   * @param {import('./clock.js').Clock} parts.clock
   * @param {ReturnType<typeof import('./tools.js').tools>} parts.tools
   * @param {HTMLElement} parts.drawers
   * @param {HTMLElement} parts.picker
   * @param {() => void} parts.onPick
   */
  layOut(root, { clock, tools, drawers, picker, onPick }) {
    this.board.element.append(clock.cover);
    fill(this.#controls, tools.pad, this.#card, ...tools.rows, this.#report, drawers);
    const bar = h(
      'div',
      { class: 'game-bar' },
      this.#title,
      clock.element,
      button('New puzzle', onPick),
    );
    const view = h('div', { class: 'sudoku' }, bar, this.board.element, this.#controls, picker);
    fill(root, view, this.#sheet.element);
  }

  get isShowing() {
    return this.#show !== undefined;
  }

  /**
   * @param {string} puzzle
   * @param {{ name: string, note: string }} title
   */
  name(puzzle, { name, note }) {
    fill(this.#title, name, ' ', h('span', { class: 'small' }, note));
    this.#sheet.draw(puzzle, note.startsWith('rated') ? `${name}, ${note}` : '');
  }

  /** @param {Report} report */
  tell({ tone, headline, detail, action }) {
    this.#report.dataset.tone = tone;
    const words = h('p', {}, h('strong', {}, headline), detail && ` ${detail}`);
    // Or a screen reader would repeat it after every mark.
    if (!action && this.#report.textContent === words.textContent) return;
    this.#replace(this.#report, words, action && button(action.label, action.run));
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
    this.showBoard();
  }

  endShow() {
    this.#show?.abort();
    this.#show = undefined;
  }

  showBoard() {
    this.board.element.scrollIntoView({ block: 'nearest' });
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
