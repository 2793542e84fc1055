import { race } from '../engine/race.js';

/** @import { Measurement, Round } from '../engine/core.js' */

/**
 * Times a round while the visitor reads, and keeps the result off the page until it is asked for.
 * One race runs at a time, since two would disturb each other.
 */
export class RoundTimer {
  /** @type {{ round: Round, result: Promise<Measurement>, stop: AbortController } | undefined} */
  #current;
  #share = 0;
  /** @type {((share: number) => void) | undefined} */
  #onProgress;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener('abort', () => this.#current?.stop.abort());
  }

  /** @param {Round} round */
  prepare(round) {
    if (this.#current?.round === round) return this.#current.result;
    this.#current?.stop.abort();
    this.#share = 0;
    this.#onProgress = undefined;
    const stop = new AbortController();
    const result = race(
      { left: round.left, right: round.right, order: 'inOrder' },
      {
        signal: stop.signal,
        onProgress: (share) => {
          this.#share = share;
          this.#onProgress?.(share);
        },
      },
    );
    this.#current = { round, result, stop };
    // Nobody may be waiting yet. The next request starts again, and reports its own failure.
    result.catch(() => this.#forget(result));
    return result;
  }

  /**
   * The round's result. Asking a second time runs a new race.
   * @param {Round} round
   * @param {(share: number) => void} onProgress
   */
  async take(round, onProgress) {
    const result = this.prepare(round);
    this.#onProgress = onProgress;
    onProgress(this.#share);
    return result.finally(() => this.#forget(result));
  }

  /** @param {Promise<Measurement>} result */
  #forget(result) {
    if (this.#current?.result === result) this.#current = undefined;
  }
}
