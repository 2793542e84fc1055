// Runs in the browser under test, on the built site's own race module.

import { fetchPlan, report } from '../../scripts/harness-client.js';

/** @import * as engine from '../entry.js' */
/** @import { Contender } from '../../www/engine/quiz/contender.js' */
/** @import { Order } from '../../pkg/quiz/core.js' */
/** @import { Comparison, Standing } from '../../pkg/timer/core.js' */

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

await report(async (send) => {
  /** @type {{ module: string, trials: Trial[] }} */
  const { module, trials } = await fetchPlan();
  /** @type {typeof engine} */
  const { race } = await import(module);
  for (const trial of trials) {
    const start = performance.now();
    const { signal } = new AbortController();
    const { pairs, standings } = await race(trial, { signal });
    const waitMs = performance.now() - start;
    await send({ ...trial, comparison: pairs[0]?.comparison, standings, waitMs });
  }
});
