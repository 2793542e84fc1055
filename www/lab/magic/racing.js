// What the lab's races have in common.

import { race } from '../../engine/quiz/race.js';
import { caveats, ORDER_NAMES } from '../../racing/measurement.js';
import { h } from '../../ui/dom.js';
import { exportButtons } from './export.js';

/** @import { Measurement, Order } from '../../engine/quiz/core.js' */
/** @import { Child } from '../../ui/dom.js' */

/**
 * Races the racers. Unless that fails or is cancelled, it returns the result, and a way to put
 * findings on a card with the race's caveats and exports.
 * @param {import('../../ui/job.js').Job} job
 * @param {import('./choices.js').Racer[]} racers
 * @param {Order} order
 */
export async function runRace(job, racers, order) {
  const contenders = racers.map(({ contender }) => contender);
  const result = await job.run('Timing', (control) => race({ contenders, order }, control));
  if (!result) return undefined;
  const first = /** @type {Measurement} */ (result.pairs[0]);
  /** @param {Child[]} findings */
  const card = (...findings) =>
    h(
      'section',
      { class: 'card stack' },
      h('h3', { class: 'eyebrow' }, `Measured on this device · ${ORDER_NAMES[order]}`),
      ...findings,
      ...Object.values(caveats(first)).flat(),
      exportButtons(racers, order, result),
    );
  return { result, first, card };
}
