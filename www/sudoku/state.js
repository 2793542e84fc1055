import {
  EMPTY_GRID,
  gameStore,
  newGame,
  preferences,
  saveCurrent,
  saveSettings,
  withPlay,
} from './saved.js';

/** @import { Attempt, Move, Play, Sheet } from '../engine/sudoku/core.js' */
/** @import { SavedGame, Settings } from './saved.js' */

/**
 * A change of puzzle that can be undone or redone: it leads to `givens`, from a game that is
 * `done` moves in.
 * @typedef {{ givens: string, done: number }} Crossing
 */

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
  #wasStored = false;

  /** @param {string} givens */
  constructor(givens) {
    /** @type {SavedGame} */
    this.game = newGame(givens);
    this.game = this.#asItStands(gameStore(givens).load());
    /** @type {Sheet} */
    this.sheet = withPlay(this.game, (play) => play.sheet());
    /** @type {Attempt} */
    this.attempt = withPlay(this.game, (play) => play.attempt());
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
    return this.attempt.seconds + this.unsavedSeconds;
  }

  /** There is something to solve, so time counts. */
  get isTimed() {
    return !this.isCopyingIn && !this.sheet.status.solved;
  }

  get isPaused() {
    return this.isTimed && this.game.paused === true;
  }

  get isFinished() {
    return !this.isCopyingIn && this.sheet.status.solved && this.givens.includes('.');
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
    if (givens === this.givens) return void this.refresh();
    const crossing = this.#cross(givens);
    this.#back = undoable ? [...this.#back, crossing] : [];
    this.#forward = [];
  }

  /** @param {Move} move */
  make(move) {
    const changed = this.change((play) => play.make(move, this.settings.tidy));
    if (!changed) return false;
    this.#forward = [];
    this.makeCurrent();
    return true;
  }

  /** The sudoku opens on this puzzle from now on. */
  makeCurrent() {
    saveCurrent(this.givens);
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
    const shown = () => JSON.stringify([this.sheet, this.settings, this.isPaused]);
    const before = shown();
    this.settings = preferences().settings;
    this.game = this.#asItStands(gameStore(this.givens).load());
    withPlay(this.game, (play) => this.#takeUp(play));
    return shown() !== before;
  }

  /** @param {string} words The same words are counted once. */
  countHint(words) {
    if (this.isTimed) this.change((play) => play.countHint(words));
  }

  /** @param {Partial<SavedGame>} notes */
  save(notes = {}) {
    this.change(() => {}, notes);
  }

  /**
   * @template T
   * @param {(play: Play) => T} act
   * @param {Partial<SavedGame>} notes
   */
  change(act, notes = {}) {
    /** @type {T | undefined} */
    let result;
    gameStore(this.givens).update((stored) => {
      const game = { ...this.#asItStands(stored), ...notes };
      withPlay(game, (play) => {
        play.addTime(this.unsavedSeconds);
        result = act(play);
        this.game = { ...game, ...play.record(), playedAt: Date.now() };
        this.#takeUp(play);
      });
      this.unsavedSeconds = 0;
      // A puzzle that was only looked at needs no place in storage.
      this.#wasStored ||= this.game.moves.length > 0 || this.attempt.hints > 0 || this.isPaused;
      return this.#wasStored ? this.game : undefined;
    });
    return /** @type {T} */ (result);
  }

  /** @param {Play} play */
  #takeUp(play) {
    this.sheet = play.sheet();
    this.attempt = play.attempt();
  }

  /**
   * A game that was stored and is no longer has been removed, in another tab.
   * @param {SavedGame | undefined} stored
   * @returns {SavedGame}
   */
  #asItStands(stored) {
    const fallback = this.#wasStored ? newGame(this.givens) : this.game;
    this.#wasStored = stored !== undefined;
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
    this.makeCurrent();
  }

  /**
   * @param {string} givens
   * @returns {Crossing} The way back.
   */
  #cross(givens) {
    this.save();
    const left = this.givens;
    this.game = newGame(givens);
    this.#wasStored = false;
    this.refresh();
    return { givens: left, done: this.sheet.done };
  }
}
