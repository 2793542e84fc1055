import { engine } from '../engine/sudoku/core.js';
import { messageOf } from '../ui/messages.js';

/** @typedef {import('comlink').Remote<import('../engine/sudoku/worker.js').WorkerApi>} Solver */

/** Most searches end sooner, and a message that only flickers helps nobody. */
const ANNOUNCE_AFTER_MS = 400;

/** One job at a time for the solver, in a worker. The player is told if it is slow or fails. */
export class Search {
  #stop = new AbortController();
  #tell;

  /** @param {(report: import('./reports.js').Report) => void} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  cancel() {
    this.#stop.abort();
  }

  /**
   * Takes the place of any job that is still running.
   * @template T
   * @param {(solver: Solver) => Promise<T>} job
   * @param {(result: T) => void} onResult
   */
  async run(job, onResult) {
    this.cancel();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    const cancel = () => {
      this.cancel();
      this.#tell({ tone: 'plain', headline: 'Search cancelled.' });
    };
    const announce = () =>
      this.#tell({
        tone: 'plain',
        headline: 'Searching…',
        action: { label: 'Cancel', run: cancel },
      });
    const announcement = setTimeout(announce, ANNOUNCE_AFTER_MS);
    let result;
    try {
      result = await engine.inWorker(signal, job);
    } catch (error) {
      const detail = messageOf(error);
      if (!signal.aborted) this.#tell({ tone: 'bad', headline: 'The search failed.', detail });
      return;
    } finally {
      clearTimeout(announcement);
    }
    if (!signal.aborted) onResult(result);
  }
}
