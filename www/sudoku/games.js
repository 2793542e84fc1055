import { capitalised } from '../../lib/words.js';
import { followList } from '../storage/follow-list.js';
import { button, fill, h, svg } from '../ui/dom.js';
import { clockTime } from './clock.js';
import { dayName } from './daily.js';
import { gameStore, savedGames, withPlay } from './saved.js';

/** @import { SavedGame } from './saved.js' */

const SHOWN_AT_ONCE = 8;

/**
 * The pattern of a game's givens and digits, by which a player knows it again.
 * @param {string} givens
 * @param {string} entries
 */
function thumbnail(givens, entries) {
  /** @param {string} grid */
  const squares = (grid) =>
    Array.from(grid, (digit, cell) =>
      digit === '.' ? '' : `M${cell % 9} ${Math.floor(cell / 9)}h.8v.8h-.8z`,
    ).join('');
  const paths = [givens, entries].map((grid) => svg('path', { d: squares(grid) }));
  return svg('svg', { viewBox: '0 0 8.8 8.8', 'aria-hidden': 'true' }, ...paths);
}

/**
 * "solved", or how many cells are left.
 * @param {SavedGame} game
 */
export function stateOf(game) {
  const { solved, blanks } = withPlay(game, (play) => play.sheet().status);
  return solved ? 'solved' : `${blanks} to fill`;
}

/**
 * @param {SavedGame} game
 * @param {boolean} isCurrent
 * @param {(givens: string) => void} onOpen
 * @param {Map<string, SavedGame>} removed
 */
function gameRow(game, isCurrent, onOpen, removed) {
  const { sheet, seconds } = withPlay(game, (play) => ({ sheet: play.sheet(), ...play.attempt() }));
  const title = `${capitalised(game.level ?? 'sudoku')}, ${stateOf(game)}`;
  const day = new Date(game.playedAt).toLocaleDateString(undefined, {
    day: 'numeric',
    month: 'short',
  });
  const notes = [game.day ? `Puzzle of ${dayName(game.day)}` : day, clockTime(seconds)];
  const words = h('span', {}, title, ' ', h('span', { class: 'small' }, notes.join(' · ')));
  const open = button(words, () => onOpen(game.givens), { class: 'game' });
  open.prepend(thumbnail(game.givens, sheet.game.entries));

  const remove = button(
    '',
    () => {
      const [store, gone] = [gameStore(game.givens), removed.get(game.givens)];
      if (gone) {
        store.merge(gone);
        removed.delete(game.givens);
      } else removed.set(game.givens, store.remove() ?? game);
      show();
    },
    { class: 'button quiet' },
  );
  function show() {
    open.disabled = removed.has(game.givens);
    remove.textContent = open.disabled ? 'Put back' : 'Remove';
  }
  show();
  return h('li', {}, open, isCurrent ? h('span', { class: 'small' }, 'On the board') : remove);
}

/**
 * @param {string} current
 * @param {(givens: string) => void} onOpen
 * @param {AbortSignal} signal Aborts when the list closes.
 */
export function gameList(current, onOpen, signal) {
  const element = h('div', { class: 'stack' });
  followList({ load: savedGames, idOf: ({ givens }) => givens }, signal, (waiting, removed) => {
    if (waiting.length === 0) return fill(element);
    waiting.sort((a, b) => b.playedAt - a.playedAt);
    const list = h('ul', { class: 'games' });
    const older = button('Show older games', showMore, { class: 'button quiet' });
    function showMore() {
      const games = waiting.splice(0, SHOWN_AT_ONCE);
      list.append(...games.map((game) => gameRow(game, game.givens === current, onOpen, removed)));
      older.hidden = waiting.length === 0;
    }
    showMore();
    fill(element, h('h3', { class: 'eyebrow' }, 'Your games'), list, older);
  });
  return element;
}
