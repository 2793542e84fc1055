// Runs in the browser under test, on the built site's own race module.

/** @import * as engine from '../../www/engine/race.js' */
/** @import { Contender } from '../../www/engine/contender.js' */
/** @import { Comparison, Order, Standing } from '../../pkg/ninefold.js' */

/**
 * @typedef {object} Trial
 * @property {'self' | 'planted' | 'round' | 'ranking'} kind
 * @property {string} name Trials with one name are repeats of each other.
 * @property {Contender[]} contenders
 * @property {Order} order
 * @property {boolean} [swapped]
 * @property {number} [workload]
 */

/** @typedef {Trial & { comparison: Comparison, standings: Standing[], waitMs: number }} Outcome */

/** A browser that has just started is busy with its own affairs. */
const SETTLE_MS = 5000;

/**
 * @param {string} path
 * @param {unknown} value
 */
function send(path, value) {
  return fetch(path, { method: 'POST', body: JSON.stringify(value) });
}

try {
  /** @type {{ module: string, trials: Trial[] }} */
  const { module, trials } = await (await fetch('plan')).json();
  /** @type {typeof engine} */
  const { race } = await import(module);
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  for (const trial of trials) {
    const start = performance.now();
    const { signal } = new AbortController();
    const { pairs, standings } = await race(trial.contenders, trial.order, { signal });
    const waitMs = performance.now() - start;
    await send('outcome', { ...trial, comparison: pairs[0]?.comparison, standings, waitMs });
  }
} catch (error) {
  await send('failure', String(error));
}
