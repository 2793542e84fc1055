import { checkedGrid } from '../engine/sudoku/core.js';
import { Store } from '../ui/storage.js';

/** @import { Game } from '../engine/sudoku/core.js' */

export const EMPTY_GRID = '.'.repeat(81);
const VERSION = 1;
const GAMES_KEPT = 100;

/** The most recent game comes first. */
const store = new Store('sudoku', (stored) => {
  const { version, games } = /** @type {{ version: unknown, games: Game[] }} */ (stored);
  if (version !== VERSION) throw new Error('unknown version');
  /** @param {unknown} text */
  const grid = (text) => checkedGrid(String(text));
  return {
    version: VERSION,
    games: games.map(({ givens, entries }) => ({ givens: grid(givens), entries: grid(entries) })),
  };
});

function savedGames() {
  return store.load()?.games ?? [];
}

/** The game on the board. Entries are saved for each puzzle, so opening another loses nothing. */
export class Session {
  /** @type {Game[]} */
  #past = [];

  /** @param {string} firstPuzzle What a new visitor sees. */
  constructor(firstPuzzle) {
    /** @type {Game} */
    this.game = savedGames()[0] ?? { givens: firstPuzzle, entries: EMPTY_GRID };
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** @param {number} cell */
  isGiven(cell) {
    return this.game.givens[cell] !== '.';
  }

  /** @param {string} givens */
  open(givens) {
    const saved = savedGames().find((game) => game.givens === givens);
    this.#move(saved ?? { givens, entries: EMPTY_GRID });
  }

  /**
   * @param {number} cell
   * @param {string} symbol A digit, or `.` to erase.
   */
  write(cell, symbol) {
    const { entries } = this.game;
    this.setEntries(entries.slice(0, cell) + symbol + entries.slice(cell + 1));
  }

  /** @param {string} grid Whatever it has in a given's cell is ignored. */
  setEntries(grid) {
    const entries = Array.from(grid, (symbol, cell) => (this.isGiven(cell) ? '.' : symbol));
    this.#move({ givens: this.game.givens, entries: entries.join('') });
  }

  undo() {
    this.#show(this.#past.pop() ?? this.game);
  }

  /** @param {Game} game */
  #move(game) {
    if (game.givens === this.game.givens && game.entries === this.game.entries) return;
    this.#past.push(this.game);
    this.#show(game);
  }

  /** @param {Game} game */
  #show(game) {
    this.game = game;
    // Read afresh, in case another tab has saved a game. An untouched puzzle needs no place.
    const others = savedGames().filter(
      ({ givens, entries }) => givens !== game.givens && entries !== EMPTY_GRID,
    );
    store.save({ version: VERSION, games: [game, ...others].slice(0, GAMES_KEPT) });
  }
}
