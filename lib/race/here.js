// A race on the calling thread, for the package's module.

import { conductRaces, reportOf } from './conduct.js';
import { RaceSession } from './session.js';

export { MOST_SECONDS } from './conduct.js';

let copies = 0;
/** Two races at once would time each other, so each waits its turn. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {URL} url */
function newCopyOf(url) {
  const copy = new URL(url);
  // A data: or blob: address takes no query.
  copy[/^(data|blob):/.test(url.href) ? 'hash' : 'search'] += `&copy=${++copies}`;
  return import(/* @vite-ignore */ /* webpackIgnore: true */ copy.href);
}

/**
 * @param {typeof import('../../pkg/timer/core.js')} timer
 * @param {import('../index.js').RaceFile | URL} file
 * @param {import('../index.js').RaceOptions} options
 */
export function raceHere(timer, file, { seconds, signal, onProgress }) {
  const session =
    file instanceof URL
      ? new RaceSession(timer, () => newCopyOf(file), {
          isTheFile: (it) => it.startsWith(file.href),
        })
      : new RaceSession(timer, file);
  /** @param {number} share */
  const onStep = (share) => {
    signal?.throwIfAborted();
    onProgress?.(share);
  };
  const racing = queue.then(() => conductRaces(session, { seconds, onProgress: onStep }));
  queue = racing.catch(() => {});
  return racing.then(reportOf);
}
