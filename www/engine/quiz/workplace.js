import { engine } from './core.js';

/**
 * Runs a job in a plain worker, or in the sandbox if any contender is JavaScript.
 * @template T
 * @param {import('./contender.js').Contender[]} contenders
 * @param {AbortSignal} signal
 * @param {import('./worker.js').Job<T>} job
 */
export async function inWorkerFor(contenders, signal, job) {
  if (contenders.some((contender) => 'source' in contender)) {
    return (await import('./sandboxed.js')).withScripts(signal, job);
  }
  return engine.inWorker(signal, (worker) => job(worker, (call) => call));
}
