// What the lab's races have in common.

import { race } from '../engine/quiz/race.js';
import { h } from '../ui/dom.js';
import { caveats, ORDER_NAMES } from '../ui/measurement.js';
import { exportButtons } from './export.js';

/** @import { Measurement, Order, Report } from '../engine/quiz/core.js' */
/** @import { Child } from '../ui/dom.js' */

/**
 * Races the entries. Unless that fails or is cancelled, it returns the report, and a way to put
 * findings on a card with the race's caveats and exports.
 * @param {import('../ui/job.js').Job} job
 * @param {import('./fields.js').Entry[]} entries
 * @param {Order} order
 */
export async function runRace(job, entries, order) {
  const contenders = entries.map(({ contender }) => contender);
  const report = await job.run('Timing', (control) => race({ contenders, order }, control));
  if (!report) return undefined;
  const first = /** @type {Measurement} */ (report.pairs[0]);
  /** @param {Child[]} findings */
  const card = (...findings) =>
    h(
      'section',
      { class: 'card stack' },
      h('h3', { class: 'eyebrow' }, `Measured on this device · ${ORDER_NAMES[order]}`),
      ...findings,
      ...caveats(first),
      exportButtons(entries, order, report),
    );
  return { report, first, card };
}
