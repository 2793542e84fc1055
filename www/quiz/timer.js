import { timeRound } from '../engine/packs/time-round.js';

/** @import { Pack, Round } from '../engine/packs/pack.js' */
/** @import { Measurement, Order } from '../engine/quiz/core.js' */

/**
 * @typedef {object} Timing
 * @property {Promise<Measurement>} result
 * @property {{ share: number, listener?: (share: number) => void }} progress
 */

/**
 * Times a round while the visitor reads, and keeps the result off the page until it is asked for.
 * One race runs at a time, since two would disturb each other.
 */
export class RoundTimer {
  /** @type {Map<string, Timing>} */
  #timings = new Map();
  #running = new AbortController();
  /** @type {string | undefined} */
  #runningKey;
  #awaited = 0;
  #signal;
  #pack;

  /**
   * @param {Pack} pack
   * @param {AbortSignal} signal
   */
  constructor(pack, signal) {
    this.#pack = pack;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.stop());
  }

  /** Is the visitor waiting for a result? */
  get isAwaited() {
    return this.#awaited > 0;
  }

  /** Ends the race that is running. Finished ones are kept. */
  stop() {
    this.#running.abort();
    if (this.#runningKey) this.#timings.delete(this.#runningKey);
    this.#runningKey = undefined;
  }

  /**
   * @param {Round} round
   * @param {Order} order
   */
  prepare(round, order) {
    const key = `${round.id} ${order}`;
    const timing = this.#timings.get(key) ?? this.#start(key, round, order);
    return { ...timing, forget: () => this.#timings.delete(key) };
  }

  /**
   * The round's result. Asking a second time runs a new race.
   * @param {Round} round
   * @param {Order} order
   * @param {(share: number) => void} onProgress
   */
  async take(round, order, onProgress) {
    const { result, progress, forget } = this.prepare(round, order);
    progress.listener = onProgress;
    onProgress(progress.share);
    this.#awaited += 1;
    const measurement = await result.finally(() => this.#awaited--);
    forget();
    return measurement;
  }

  /**
   * @param {string} key
   * @param {Round} round
   * @param {Order} order
   */
  #start(key, round, order) {
    this.stop();
    const running = new AbortController();
    [this.#running, this.#runningKey] = [running, key];
    /** @type {Timing['progress']} */
    const progress = { share: 0 };
    const result = timeRound(this.#pack, round, order, {
      signal: this.#signal.aborted ? this.#signal : running.signal,
      onProgress(share) {
        progress.share = share;
        progress.listener?.(share);
      },
    });
    // Nobody may be waiting yet. The next request starts again, and reports its own failure.
    const isCurrent = () => this.#running === running;
    result.then(
      () => {
        if (isCurrent()) this.#runningKey = undefined;
      },
      () => isCurrent() && this.stop(),
    );
    this.#timings.set(key, { result, progress });
    return { result, progress };
  }
}
