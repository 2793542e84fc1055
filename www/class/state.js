// Each link is stored under a key of its own, since many may be opened at once, in as many tabs.

import { readResult } from '../packs/result.js';
import { nameFor } from '../storage/name-for.js';
import { Store } from '../storage/store.js';

/** @import { Result } from '../packs/result.js' */

const VERSION = 1;
export const MOST_RESULTS = 1000;

/** @type {import('../storage/store.js').Format<{ version: number, added: number, result: Result }>} */
export const CLASS = {
  name: 'class',
  hasIds: true,
  label: 'result of a class',
  read({ version, added, result }, id) {
    const read = readResult(result);
    if (version !== VERSION || !Number.isFinite(added) || id !== idOf(read)) {
      throw new Error('unknown format');
    }
    return { version, added, result: read };
  },
  isWork: () => true,
  merge: (ours, theirs) => ({ ...ours, result: fullerOf(ours.result, theirs.result) }),
};

/** @param {Result} result */
const idOf = ({ play, pack, name }) => nameFor(JSON.stringify([play, pack, name]));

/**
 * @param {Result} earlier
 * @param {Result} later
 */
function fullerOf(earlier, later) {
  const fuller = later.rounds.length >= earlier.rounds.length ? later : earlier;
  return { ...fuller, name: earlier.name || later.name };
}

/**
 * Two links to one game: one was copied again, perhaps with a name or with more rounds.
 * @param {Result} a
 * @param {Result} b
 */
function isSameGame(a, b) {
  return a.play === b.play && a.pack === b.pack && (a.name === b.name || !a.name || !b.name);
}

/**
 * Each game once, with the most that any link to it says.
 * @param {Result[]} links
 */
export function gamesIn(links) {
  /** @type {Result[]} */
  const games = [];
  for (const link of links) {
    const earlier = games.find((game) => isSameGame(game, link));
    if (earlier) games[games.indexOf(earlier)] = fullerOf(earlier, link);
    else games.push(link);
  }
  return games;
}

/** In the order that they were added. */
export function storedLinks() {
  const all = Store.loadAll(CLASS).sort((a, b) => a.added - b.added);
  return all.map(({ result }) => result);
}

/** @param {Result[]} links */
export function storeLinks(links) {
  const now = Date.now();
  for (const [at, result] of links.entries()) {
    const added = now + at / links.length;
    new Store(CLASS, idOf(result)).merge({ version: VERSION, added, result });
  }
}

/** @param {Result[]} games */
export function removeGames(games) {
  for (const link of storedLinks()) {
    const isOf = (/** @type {Result} */ game) =>
      isSameGame(game, link) && (game.name || !link.name);
    if (games.some(isOf)) new Store(CLASS, idOf(link)).remove();
  }
}
