import { engine } from './core.js';

/**
 * @param {import('./core.js').Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<import('./core.js').Assessment>}
 */
export function assess(game, signal) {
  return engine.inWorker(signal, (worker) => worker.assessGame(game));
}
