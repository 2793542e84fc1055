import { COLOURS } from './colours.js';

/** @import { Mode } from '../engine/sudoku/core.js' */
/** @import { WritingCommand } from './commands.js' */

/** @typedef {number | 'erase'} Key */

/** Turns presses of the pad and taps on cells into moves. */
export class Pen {
  /** @type {Mode} */
  #mode = 'digit';
  /** @type {Key | undefined} */
  #chosen;
  #session;
  #selection;

  /**
   * @param {import('./state.js').Session} session
   * @param {import('./selection.js').Selection} selection
   */
  constructor(session, selection) {
    this.#session = session;
    this.#selection = selection;
  }

  get mode() {
    return this.#session.isCopyingIn ? 'digit' : this.#mode;
  }

  set mode(mode) {
    // A digit does not turn into a colour, nor back.
    if ((mode === 'colour') !== (this.#mode === 'colour')) this.putDown();
    this.#mode = mode;
  }

  get isDigitFirst() {
    return this.#session.settings.digitFirst && !this.#session.isCopyingIn;
  }

  /** The key that a tap on a cell uses. */
  get chosen() {
    return this.isDigitFirst ? this.#chosen : undefined;
  }

  /** The digit whose places and marks are lit up. */
  get litDigit() {
    return this.chosen === 'erase' || this.mode === 'colour' ? undefined : this.chosen;
  }

  putDown() {
    this.#chosen = undefined;
  }

  /**
   * @param {WritingCommand} command
   * @returns {'written' | 'given' | 'chosen'} With `chosen`, the game is as it was.
   */
  use(command) {
    if (command.kind === 'stamp') return this.#stamp();
    const key = command.kind === 'write' ? command.digit : 'erase';
    if (this.#session.isCopyingIn) return this.#copy(command.kind, key);
    if (command.kind === 'write' && command.mode) return this.#write(key, command.mode);
    if (this.mode === 'colour' && Number(key) > COLOURS.length) return 'chosen';
    const isOnPad = command.kind === 'write' || command.kind === 'erase';
    if (!this.isDigitFirst || !isOnPad) return this.#write(key, this.mode);
    this.#chosen = key === this.#chosen ? undefined : key;
    return 'chosen';
  }

  #stamp() {
    const { chosen, mode } = this;
    const { cells, cursor } = this.#selection;
    const { givens, entries } = this.#session.sheet.game;
    if (!this.isDigitFirst) return 'chosen';
    if (cells.size === 1 && givens[cursor] !== '.' && mode !== 'colour' && chosen !== 'erase') {
      this.#chosen = Number(givens[cursor]);
      return 'chosen';
    }
    if (chosen === undefined) return 'chosen';
    if (mode !== 'digit' || chosen === 'erase') return this.#write(chosen, mode);
    // A finger that slips must not leave a trail of digits.
    if (cells.size > 1) return 'chosen';
    return this.#write(entries[cursor] === String(chosen) ? 'erase' : chosen, mode);
  }

  /**
   * Copying in goes like typing a line of text.
   * @param {WritingCommand['kind']} kind
   * @param {Key} key
   */
  #copy(kind, key) {
    const { cells, cursor } = this.#selection;
    const isTyping = cells.size === 1;
    if (isTyping && kind === 'backspace' && this.#session.puzzle[cursor] === '.') {
      this.#selection.advance(-1);
    }
    const outcome = this.#write(key, 'digit');
    if (isTyping && (kind === 'write' || kind === 'blank')) this.#selection.advance(1);
    return outcome;
  }

  /**
   * @param {Key} key
   * @param {Mode} mode
   */
  #write(key, mode) {
    const cells = [...this.#selection.cells];
    const changed = this.#session.make(
      key === 'erase' ? { erase: { cells, mode } } : { write: { cells, digit: key, mode } },
    );
    const areGivens = cells.every((cell) => this.#session.givens[cell] !== '.');
    return !changed && areGivens && mode !== 'colour' ? 'given' : 'written';
  }
}
