import { readResult } from '../packs/result.js';

/** @import { Result } from '../packs/result.js' */
/** @typedef {{ version: number, results: Result[] }} Stored */

const VERSION = 1;
export const MOST_RESULTS = 1000;
/** @type {Stored} */
export const NO_RESULTS = { version: VERSION, results: [] };

/**
 * Two links to one game: one was copied again, perhaps with a name or with more rounds.
 * @param {Result} a
 * @param {Result} b
 */
export function isSameGame(a, b) {
  return a.play === b.play && a.pack === b.pack && (a.name === b.name || !a.name || !b.name);
}

/**
 * Each game counts once, with the most that any link to it says.
 * @param {Stored} stored
 * @param {Result[]} more
 * @returns {Stored}
 */
export function withResults(stored, more) {
  const results = [...stored.results];
  for (const result of more) {
    const earlier = results.find((it) => isSameGame(it, result));
    if (!earlier) {
      results.push(result);
      continue;
    }
    const fuller = result.rounds.length >= earlier.rounds.length ? result : earlier;
    results[results.indexOf(earlier)] = { ...fuller, name: earlier.name || result.name };
  }
  return { version: VERSION, results };
}

/** @type {import('../storage/store.js').Format<Stored>} */
export const CLASS = {
  name: 'class',
  label: 'list of a class’s results',
  read({ version, results }) {
    if (version !== VERSION) throw new Error('unknown format');
    return { version, results: results.map(readResult) };
  },
  isWork: ({ results }) => results.length > 0,
  merge: (ours, theirs) => withResults(ours, theirs.results),
};
