import {
  EMPTY_GRID,
  gameStore,
  newGame,
  preferences,
  saveCurrent,
  saveSettings,
  withPlay,
} from './saved.js';

/** @import { Move, Play, Sheet } from '../engine/sudoku/core.js' */
/** @import { SavedGame, Settings } from './saved.js' */

/**
 * A change of puzzle that can be undone or redone: it leads to `givens`, from a game that is
 * `done` moves in.
 * @typedef {{ givens: string, done: number }} Crossing
 */

/**
 * A puzzle that was only looked at needs no place in storage.
 * @param {SavedGame} game
 */
function isBegun({ moves, hints }) {
  return moves.length > 0 || hints > 0;
}

/**
 * The game on the board. Every change starts from what is saved and is saved at once, so two tabs
 * on one puzzle play one game.
 */
export class Session {
  settings = preferences().settings;
  /** Time that has been played since the last save. */
  unsavedSeconds = 0;
  /** @type {Crossing[]} */
  #back = [];
  /** @type {Crossing[]} */
  #forward = [];

  /** @param {string} givens */
  constructor(givens) {
    /** @type {SavedGame} */
    this.game = gameStore(givens).load() ?? newGame(givens);
    /** @type {Sheet} */
    this.sheet = withPlay(this.game, (play) => play.sheet());
  }

  get givens() {
    return this.game.givens;
  }

  /** On a blank board, what the player writes is a puzzle that they are copying in. */
  get isCopyingIn() {
    return this.givens === EMPTY_GRID;
  }

  get puzzle() {
    return this.isCopyingIn ? this.sheet.game.entries : this.givens;
  }

  get seconds() {
    return this.game.seconds + this.unsavedSeconds;
  }

  get canUndo() {
    return this.sheet.done > 0 || this.#back.length > 0;
  }

  get canRedo() {
    return this.sheet.canRedo || this.#forward.length > 0;
  }

  /**
   * @param {string} givens
   * @param {boolean} undoable If not, Undo goes straight to that game's own moves.
   */
  open(givens, undoable) {
    if (givens === this.givens) return;
    const crossing = this.#cross(givens);
    this.#back = undoable ? [...this.#back, crossing] : [];
    this.#forward = [];
  }

  /** @param {Move} move */
  make(move) {
    const changed = this.change((play) => play.make(move, this.settings.tidy));
    if (!changed) return false;
    this.#forward = [];
    saveCurrent(this.givens);
    return true;
  }

  /** A second attempt at a solved puzzle gets a fresh record. */
  restart() {
    const again = this.sheet.status.solved;
    if (this.make({ restart: {} }) && again) this.save({ seconds: 0, hints: 0, revealed: false });
  }

  undo() {
    this.#retrace(this.#back, this.#forward, (play) => play.undo(), -1);
  }

  redo() {
    this.#retrace(this.#forward, this.#back, (play) => play.redo(), 1);
  }

  /** @param {Partial<Settings>} changes */
  configure(changes) {
    saveSettings(changes);
    this.settings = preferences().settings;
  }

  /** Takes up what another tab has done. True if there was anything. */
  refresh() {
    const before = JSON.stringify([this.sheet, this.settings]);
    this.settings = preferences().settings;
    this.game = this.#asItStands(gameStore(this.givens).load());
    this.sheet = withPlay(this.game, (play) => play.sheet());
    return JSON.stringify([this.sheet, this.settings]) !== before;
  }

  countHint() {
    if (!this.sheet.status.solved)
      this.change(
        () => {},
        ({ hints }) => ({ hints: hints + 1 }),
      );
  }

  /** @param {Partial<SavedGame>} notes */
  save(notes = {}) {
    this.change(
      () => {},
      () => notes,
    );
  }

  /**
   * @template T
   * @param {(play: Play) => T} act
   * @param {(game: SavedGame) => Partial<SavedGame>} notesFor
   */
  change(act, notesFor = () => ({})) {
    /** @type {T | undefined} */
    let result;
    gameStore(this.givens).update((stored) => {
      const game = this.#asItStands(stored);
      const saved = { ...game, ...notesFor(game) };
      withPlay(saved, (play) => {
        result = act(play);
        const seconds = Math.round((saved.seconds + this.unsavedSeconds) * 10) / 10;
        this.game = { ...saved, ...play.record(), seconds, playedAt: Date.now() };
        this.sheet = play.sheet();
      });
      this.unsavedSeconds = 0;
      return isBegun(this.game) ? this.game : undefined;
    });
    return /** @type {T} */ (result);
  }

  /**
   * A game that was begun and is not stored has been removed, in another tab.
   * @param {SavedGame | undefined} stored
   * @returns {SavedGame}
   */
  #asItStands(stored) {
    const fallback = isBegun(this.game) ? newGame(this.givens) : this.game;
    return { level: this.game.level, ...(stored ?? fallback) };
  }

  /**
   * @param {Crossing[]} from
   * @param {Crossing[]} to
   * @param {(play: Play) => boolean} step
   * @param {1 | -1} direction
   */
  #retrace(from, to, step, direction) {
    const crossing = from.at(-1);
    const hasMovesFirst = !crossing || (crossing.done - this.sheet.done) * direction > 0;
    if ((hasMovesFirst && this.change(step)) || !crossing) return;
    from.pop();
    to.push(this.#cross(crossing.givens));
    saveCurrent(this.givens);
  }

  /**
   * @param {string} givens
   * @returns {Crossing} The way back.
   */
  #cross(givens) {
    this.save();
    const left = this.givens;
    this.game = newGame(givens);
    this.refresh();
    return { givens: left, done: this.sheet.done };
  }
}
