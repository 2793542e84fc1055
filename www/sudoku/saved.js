// What the sudoku keeps in storage. Each game has a key of its own, so that one tab's game never
// writes over another's, and one damaged game spoils no other.

import { levelNames, Play } from '../engine/sudoku/core.js';
import { Store } from '../storage/store.js';
import { isDay } from './daily.js';

/** @import { Game, GameRecord, Level } from '../engine/sudoku/core.js' */

/**
 * @typedef {object} Extras
 * @property {2} version
 * @property {number} playedAt
 * @property {Level} [level]
 * @property {boolean} [paused]
 * @property {number} [day] If it was a puzzle of the day.
 * @property {string} [mending] On the blank board, the puzzle whose givens are being edited.
 * @typedef {GameRecord & Extras} SavedGame
 * @typedef {typeof DEFAULT_SETTINGS} Settings
 * @typedef {{ version: 3, current?: string, settings: Settings }} Preferences
 */

export const EMPTY_GRID = '.'.repeat(81);
const DEFAULT_SETTINGS = {
  tidy: true,
  mistakes: false,
  timer: true,
  places: true,
  digitFirst: false,
};
/** @type {Preferences} */
const NEW_PREFERENCES = { version: 3, settings: DEFAULT_SETTINGS };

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
  const attempt = { from: 0, seconds: 0, hints: 0, told: [], revealed: false, untimed: false };
  return { version: 2, givens, moves: [], done: 0, attempts: [attempt], playedAt: 0 };
}

/**
 * Version 1 had one time and one count of hints for the whole game.
 * @param {any} game
 */
function withAttempts({ seconds, hints, revealed, ...game }) {
  const [first] = newGame(game.givens).attempts;
  const attempts = [{ ...first, seconds, hints, revealed: Boolean(revealed) }];
  return withPlay({ ...game, attempts }, (play) => {
    play.separateAttempts();
    return { ...game, ...play.record(), version: 2 };
  });
}

/** @type {import('../storage/store.js').Format<SavedGame>} */
export const GAME = {
  name: 'sudoku-game',
  hasIds: true,
  label: 'sudoku game',
  read(stored, givens) {
    const game = stored.version === 1 ? withAttempts(stored) : stored;
    const { version, playedAt, level, paused = false, day, mending = EMPTY_GRID } = game;
    const isSound =
      version === 2 &&
      game.givens === givens &&
      Number.isFinite(playedAt) &&
      playedAt >= 0 &&
      (level === undefined || levelNames().includes(level)) &&
      typeof paused === 'boolean' &&
      (day === undefined || isDay(day)) &&
      /^[1-9.]{81}$/.test(mending);
    if (!isSound) throw new Error('not a saved game');
    return withPlay(game, () => game);
  },
  isWork: () => true,
  merge: (ours, theirs, note) =>
    withPlay(ours, (play) => {
      const merged = play.merge(theirs);
      if (merged === 'known') return ours;
      if (merged === 'apart') {
        note(
          'Where a sudoku was played differently on the two devices, Undo shows the backup’s version, and Redo returns to this one.',
        );
      }
      const playedAt = Math.max(ours.playedAt, theirs.playedAt);
      return { day: theirs.day, ...ours, ...play.record(), playedAt };
    }),
};

/** @param {string} givens */
export function gameStore(givens) {
  return new Store(GAME, givens);
}

/** @param {string} givens */
export function savedGame(givens) {
  return gameStore(givens).load();
}

/**
 * Puts a puzzle among the saved games before it has a move.
 * @param {string} givens
 * @param {Partial<SavedGame>} notes
 */
export function keepPuzzle(givens, notes = {}) {
  gameStore(givens).update((game = newGame(givens)) => ({
    ...game,
    ...notes,
    playedAt: Date.now(),
  }));
}

export function savedGames() {
  return Store.loadAll(GAME).filter(({ givens }) => givens !== EMPTY_GRID);
}

/**
 * Version 1 held the digits of every game, the most recent first.
 * @param {Game[]} games
 */
function fromVersion1(games) {
  const moved = games.map(({ givens, entries }, age) => {
    const record = withPlay(newGame(givens), (play) => {
      play.make({ fill: { digits: entries } }, false);
      return play.record();
    });
    const game = { ...newGame(givens), ...record, playedAt: Date.now() - age };
    return gameStore(givens).update((stored = game) => stored);
  });
  // While there is no room to move the old games, version 1 is their only copy.
  return { value: { ...NEW_PREFERENCES, current: games[0]?.givens }, isSafe: moved.every(Boolean) };
}

/** @type {import('../storage/store.js').Format<Preferences>} */
export const PREFERENCES = {
  name: 'sudoku',
  label: 'sudoku set-up',
  read({ version, current, settings }) {
    // Version 2 had fewer settings.
    if (version !== 2 && version !== 3) throw new Error('unknown version');
    const areSwitches = Object.values(settings ?? {}).every((it) => typeof it === 'boolean');
    if (!areSwitches) throw new Error('not settings');
    if (current !== undefined) withPlay(newGame(current), () => {});
    return { version: 3, current, settings: { ...DEFAULT_SETTINGS, ...settings } };
  },
  upgrade: ({ version, games }) => (version === 1 ? fromVersion1(games) : undefined),
  isWork: () => false,
  merge(ours, theirs) {
    const defaults = new Map(Object.entries(DEFAULT_SETTINGS));
    const chosen = Object.entries(ours.settings).filter(([name, on]) => on !== defaults.get(name));
    const settings = { ...theirs.settings, ...Object.fromEntries(chosen) };
    return { ...ours, current: ours.current ?? theirs.current, settings };
  },
};

const preferenceStore = new Store(PREFERENCES);

export function preferences() {
  return preferenceStore.load() ?? NEW_PREFERENCES;
}

/** @param {Partial<Settings>} changes */
export function saveSettings(changes) {
  preferenceStore.update((stored = NEW_PREFERENCES) => ({
    ...stored,
    settings: { ...stored.settings, ...changes },
  }));
}

/**
 * The sudoku opens on this puzzle from now on.
 * @param {string} current
 */
export function saveCurrent(current) {
  preferenceStore.update((stored = NEW_PREFERENCES) =>
    stored.current === current ? undefined : { ...stored, current },
  );
}
