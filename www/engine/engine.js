import { wrap } from 'comlink';
import { loaderOf } from './compile.js';

class WorkerDied extends Error {
  message = 'The background worker could not be downloaded, or it stopped.';
}

/**
 * A job for a worker. `ended` aborts when the worker is done with, for whatever reason.
 * @template Api, T
 * @typedef {(worker: import('comlink').Remote<Api>, ended: AbortSignal) => Promise<T>} Job
 */

/**
 * One wasm module, on the main thread and in workers.
 * @template Api What its worker exposes.
 */
export class Engine {
  #startWorker;

  /**
   * @param {string} wasmUrl
   * @param {(source: { module_or_path: WebAssembly.Module }) => Promise<unknown>} init
   * @param {() => Worker} startWorker
   */
  constructor(wasmUrl, init, startWorker) {
    this.load = loaderOf(wasmUrl, init);
    this.#startWorker = startWorker;
  }

  /**
   * Runs a job on a worker of its own. If that dies, a new one starts the job again, once.
   * @template T
   * @param {AbortSignal} signal
   * @param {Job<Api, T>} job
   * @returns {Promise<T>}
   */
  async inWorker(signal, job) {
    try {
      return await this.inOneWorker(signal, job);
    } catch (error) {
      if (!(error instanceof WorkerDied)) throw error;
      return this.inOneWorker(signal, (worker, ended) => {
        dispatchEvent(new Event('ninefold:worker-replaced'));
        return job(worker, ended);
      });
    }
  }

  /**
   * The worker ends with the job, so aborting stops even a search that never yields.
   * @template T
   * @param {AbortSignal} signal
   * @param {Job<Api, T>} job
   * @returns {Promise<T>}
   */
  async inOneWorker(signal, job) {
    const module = await this.load();
    signal.throwIfAborted();
    const worker = this.#startWorker();
    const ended = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
        worker.addEventListener('error', (event) => {
          event.preventDefault();
          reject(new WorkerDied());
        });
        /** @type {any} The worker's own API, and the `start` that `serve` adds to it. */
        const remote = wrap(worker);
        const run = async () => {
          const lock = await remote.start(module);
          // A worker that is killed sends no event, but its lock comes free.
          if (lock) navigator.locks.request(lock, () => reject(new WorkerDied())).catch(() => {});
          return job(remote, ended.signal);
        };
        run().then(resolve, (error) => {
          // A Rust panic arrives as a trap, whose own message would mean nothing to the user.
          reject(error?.name === 'RuntimeError' ? new WorkerDied('', { cause: error }) : error);
        });
      });
    } finally {
      ended.abort();
      worker.terminate();
    }
  }
}
