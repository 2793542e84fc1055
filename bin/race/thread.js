// A race file gets a thread of its own, so that an endless loop in it can be stopped.

import { MessageChannel, Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import { conductRaces } from '../../lib/race/conduct.js';
import { RaceError } from '../../lib/race/errors.js';
import { outline } from '../../lib/race/source.js';
import { watchdog } from '../../lib/race/watchdog.js';

/**
 * @param {{ url: string, source: string }} file
 * @param {import('../../lib/race/conduct.js').Conduct} conduct
 * @param {(line: string) => void} onPrinted
 */
export async function raceInWorker({ url, source }, conduct, onPrinted) {
  const workerData = { url, source, outline: outline(source) };
  const [calls, signals] = [new MessageChannel(), new MessageChannel()];
  const ports = [calls.port2, signals.port2];
  const worker = new Worker(new URL('./worker.js', import.meta.url), {
    workerData: { ...workerData, ports },
    transferList: ports,
    // Standard output is for the results.
    stdout: true,
  });
  worker.stdout.pipe(process.stderr);
  const ended = new AbortController();
  const { hear, failure } = watchdog(onPrinted, ended.signal);
  signals.port1.on('message', hear);
  /** @type {Promise<never>} */
  const death = new Promise((_, reject) => {
    worker.on('error', ({ message }) => reject(new RaceError(`The race stopped: ${message}.`)));
    worker.on('exit', () =>
      reject(new RaceError('The file ended the process before the race was over.')),
    );
  });
  try {
    const session = /** @type {any} */ (wrap(/** @type {any} */ (calls.port1)));
    return await Promise.race([conductRaces(session, conduct), failure, death]);
  } finally {
    ended.abort();
    for (const { port1 } of [calls, signals]) port1.close();
    await worker.terminate();
  }
}
