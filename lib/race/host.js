// The worker's side of a watched race file, in the page's sandbox and under the command alike.

import { shown } from './equality.js';
import { RaceSession } from './session.js';

/** @import { Signal } from './watchdog.js' */

const HEARTBEAT_MS = 500;
const LINES_SHOWN = 20;
/** More calls than setup and the trial of the answers would make. */
const FLOOD = 20_000;

/**
 * Takes over the console and starts the heartbeat.
 * @param {typeof import('../../pkg/timer/core.js')} timer
 * @param {() => Promise<import('../index.js').RaceFile>} load
 * @param {Omit<import('./blame.js').Whereabouts, 'onPart'>} whereabouts
 * @param {(signal: Signal) => void} send
 */
export function hostSession(timer, load, whereabouts, send) {
  const session = new RaceSession(timer, load, {
    ...whereabouts,
    onPart: (part) => send({ part }),
  });
  setInterval(() => send({ isAlive: true }), HEARTBEAT_MS);

  let calls = 0;
  /** @type {Set<string>} Every copy of the file prints the same at its top level. */
  const lines = new Set();
  for (const method of Object.keys(console)) {
    Reflect.set(console, method, (/** @type {unknown[]} */ ...values) => {
      calls += 1;
      if (calls === FLOOD) {
        const subject = session.blame.subject(new Error());
        send({
          fault: `${subject} floods the console, and the race would time that. Take out its console.${method}.`,
        });
      }
      if (lines.size >= LINES_SHOWN || calls > 10 * LINES_SHOWN) return;
      const line = values.map((it) => (typeof it === 'string' ? it : shown(it))).join(' ');
      if (!lines.has(line)) send({ printed: line.slice(0, 500) });
      lines.add(line);
    });
  }
  return session;
}
