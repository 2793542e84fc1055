import { inWorker } from './bridge.js';

/**
 * @param {import('./core.js').Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<import('./core.js').Assessment>}
 */
export function assess(game, signal) {
  return inWorker(signal, (worker) => worker.assessGame(game));
}
