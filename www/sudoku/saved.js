// What the sudoku keeps in storage. Each game has a key of its own, so that one tab's game never
// writes over another's, and one damaged game spoils no other.

import { Play } from '../engine/sudoku/core.js';
import { Store } from '../ui/storage.js';

/** @import { Game, GameRecord, Level } from '../engine/sudoku/core.js' */

/**
 * @typedef {object} Extras
 * @property {1} version
 * @property {number} seconds
 * @property {number} hints
 * @property {boolean} revealed Has the player pressed Solve?
 * @property {number} playedAt
 * @property {Level} [level]
 * @typedef {GameRecord & Extras} SavedGame
 * @typedef {typeof DEFAULT_SETTINGS} Settings
 * @typedef {{ version: 2, current?: string, settings: Settings }} Preferences
 */

export const EMPTY_GRID = '.'.repeat(81);
export const LEVELS = /** @type {const} */ (['easy', 'medium', 'hard', 'diabolical']);
const DEFAULT_SETTINGS = { tidy: true, mistakes: false, timer: true };
const GAME = 'sudoku-game';

/**
 * Lends out a game as a Rust object, which has to be freed. Throws if the game is damaged.
 * @template T
 * @param {GameRecord} record
 * @param {(play: Play) => T} use
 */
export function withPlay(record, use) {
  const play = new Play(record);
  try {
    return use(play);
  } finally {
    play.free();
  }
}

/**
 * @param {string} givens
 * @returns {SavedGame}
 */
export function newGame(givens) {
  return {
    version: 1,
    givens,
    moves: [],
    done: 0,
    seconds: 0,
    hints: 0,
    revealed: false,
    playedAt: 0,
  };
}

/** Kept, since they hold the games while storage is blocked. @type {Map<string, Store<SavedGame>>} */
const gameStores = new Map();

/** @param {string} givens */
export function gameStore(givens) {
  /** @param {unknown} stored */
  const read = (stored) => {
    const game = /** @type {SavedGame} */ (stored);
    const counts = [game.seconds, game.hints, game.playedAt];
    const isLevel = game.level === undefined || LEVELS.includes(game.level);
    if (
      game.version !== 1 ||
      game.givens !== givens ||
      !counts.every(Number.isFinite) ||
      !isLevel
    ) {
      throw new Error('not a saved game');
    }
    return withPlay(game, () => game);
  };
  const store = gameStores.get(givens) ?? new Store(GAME, read, givens);
  gameStores.set(givens, store);
  return store;
}

/** The most recent first. */
export function savedGames() {
  const puzzles = new Set([...Store.ids(GAME), ...gameStores.keys()]);
  puzzles.delete(EMPTY_GRID);
  const games = [...puzzles].flatMap((givens) => gameStore(givens).load() ?? []);
  return games.sort((a, b) => b.playedAt - a.playedAt);
}

/**
 * Version 1 held the digits of every game, the most recent first.
 * @param {Game[]} games
 * @returns {Preferences}
 */
function fromVersion1(games) {
  const moved = games.map(({ givens, entries }, age) => {
    const record = withPlay(newGame(givens), (play) => {
      play.make({ fill: { digits: entries } }, false);
      return play.record();
    });
    const store = gameStore(givens);
    const game = { ...newGame(givens), ...record, playedAt: Date.now() - age };
    return store.save(store.load() ?? game);
  });
  /** @type {Preferences} */
  const migrated = { version: 2, current: games[0]?.givens, settings: DEFAULT_SETTINGS };
  if (moved.every(Boolean)) preferenceStore.save(migrated);
  else keepVersion1 = true;
  return migrated;
}

/** Set while there is no room to move the old games, which are then the only copy. */
let keepVersion1 = false;

/** @type {Store<Preferences>} */
const preferenceStore = new Store('sudoku', (stored) => {
  const { version, games, current, settings } = /** @type {any} */ (stored);
  if (version === 1) return fromVersion1(games);
  if (version !== 2) throw new Error('unknown version');
  if (current !== undefined) withPlay(newGame(current), () => {});
  return { version, current, settings: { ...DEFAULT_SETTINGS, ...settings } };
});

/** @returns {Preferences} */
export function preferences() {
  return preferenceStore.load() ?? { version: 2, settings: DEFAULT_SETTINGS };
}

/** @param {Partial<Preferences>} changes */
export function savePreferences(changes) {
  const changed = { ...preferences(), ...changes };
  if (!keepVersion1) preferenceStore.save(changed);
}
