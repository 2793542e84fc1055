import { wrap } from 'comlink';
import { loadCore } from './load.js';

/** @typedef {import('comlink').Remote<import('./worker.js').WorkerApi>} RemoteWorker */

const WORKER_FAILED = 'The background worker could not be downloaded, or it stopped.';

/**
 * Runs a job on a worker of its own. The worker ends with the job, so aborting stops even a search
 * that never yields, and a worker that died spoils nothing later.
 * @template T
 * @param {AbortSignal} signal
 * @param {(worker: RemoteWorker) => Promise<T>} job
 * @returns {Promise<T>}
 */
export async function inWorker(signal, job) {
  const module = await loadCore();
  signal.throwIfAborted();
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  const ended = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(new Error(WORKER_FAILED));
      });
      /** @type {RemoteWorker} */
      const remote = wrap(worker);
      remote
        .start(module)
        .then(() => job(remote))
        .then(resolve, (error) => {
          // A Rust panic arrives as a trap, whose own message would mean nothing to the user.
          reject(
            error?.name === 'RuntimeError' ? new Error(WORKER_FAILED, { cause: error }) : error,
          );
        });
    });
  } finally {
    ended.abort();
    worker.terminate();
  }
}
