// Watches a race file's worker from another thread, since the file's code may never return.

import { RaceError } from './errors.js';

/**
 * What the worker sends beside its replies.
 * @typedef {{ part: string | undefined } | { isAlive: true } | { printed: string } | { fault: string }} Signal
 */

const PATIENCE_SECONDS = 10;

/**
 * @param {(line: string) => void} onPrinted
 * @param {AbortSignal} ended
 * @returns {{ hear: (signal: Signal) => void, failure: Promise<never> }}
 */
export function watchdog(onPrinted, ended) {
  /** @type {(error: Error) => void} */
  let fail = () => {};
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    fail = reject;
  });
  /** @type {string | undefined} */
  let part;
  // Counted in ticks, so that a phone that slept meanwhile does not blame the code.
  let [running, sinceHeartbeat] = [0, 0];
  const ticks = setInterval(() => {
    sinceHeartbeat += 1;
    if (part === undefined || ++running < PATIENCE_SECONDS) return;
    const cause =
      sinceHeartbeat <= 2
        ? `waits for a promise that has not settled in ${PATIENCE_SECONDS} seconds, so it was stopped.`
        : `has not returned in ${PATIENCE_SECONDS} seconds, so it was stopped. Is there an endless loop?`;
    fail(new RaceError(`${part} ${cause}`));
  }, 1000);
  ended.addEventListener('abort', () => clearInterval(ticks));

  return {
    failure,
    hear(signal) {
      if ('isAlive' in signal) sinceHeartbeat = 0;
      else if ('printed' in signal) onPrinted(String(signal.printed));
      else if ('fault' in signal) fail(new RaceError(String(signal.fault)));
      else [part, running] = [signal.part && String(signal.part), 0];
    },
  };
}
