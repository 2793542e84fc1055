import { wrap } from 'comlink';
import { compile } from './compile.js';

const WORKER_FAILED = 'The background worker could not be downloaded, or it stopped.';

/**
 * One wasm module, on the main thread and in workers.
 * @template Api What its worker exposes.
 */
export class Engine {
  #wasmUrl;
  #init;
  #startWorker;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #loading;

  /**
   * @param {string} wasmUrl
   * @param {(source: { module_or_path: WebAssembly.Module }) => Promise<unknown>} init
   * @param {() => Worker} startWorker
   */
  constructor(wasmUrl, init, startWorker) {
    this.#wasmUrl = wasmUrl;
    this.#init = init;
    this.#startWorker = startWorker;
  }

  /** Starts the module on this thread, once. A download that failed is tried again. */
  load() {
    this.#loading ??= compile(this.#wasmUrl).then(
      async (module) => {
        await this.#init({ module_or_path: module });
        return module;
      },
      (error) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }

  /**
   * Runs a job on a worker of its own. The worker ends with the job, so aborting stops even a
   * search that never yields, and a worker that died spoils nothing later.
   * @template T
   * @param {AbortSignal} signal
   * @param {(worker: import('comlink').Remote<Api>) => Promise<T>} job
   * @returns {Promise<T>}
   */
  async inWorker(signal, job) {
    const module = await this.load();
    signal.throwIfAborted();
    const worker = this.#startWorker();
    const ended = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
        worker.addEventListener('error', (event) => {
          event.preventDefault();
          reject(new Error(WORKER_FAILED));
        });
        /** @type {any} The worker's own API, and the `start` that `serve` adds to it. */
        const remote = wrap(worker);
        /** @type {Promise<T>} */
        const done = remote.start(module).then(() => job(remote));
        done.then(resolve, (error) => {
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
}
