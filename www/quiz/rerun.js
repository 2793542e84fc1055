import { caveats, ORDER_NAMES, verdictLines } from '../racing/measurement.js';
import { button, fill, h } from '../ui/dom.js';
import { Job } from '../ui/job.js';

/** @import { Answer, Measurement, Order } from '../engine/quiz/core.js' */

/**
 * @param {Order} order
 * @param {Measurement} measurement
 */
function result(order, { comparison }) {
  return h(
    'div',
    { class: 'stack', 'data-order': order },
    h('h4', {}, ORDER_NAMES[order]),
    ...verdictLines(comparison),
  );
}

/**
 * @param {Measurement} inOrder
 * @param {Measurement} random
 */
function whatOrderChanged({ comparison: a }, { comparison: b }) {
  if (a.verdict === 'unsure' || b.verdict === 'unsure') return 'One of the two has no verdict.';
  if (a.verdict !== b.verdict) return 'The verdict changes with the order of the input.';
  const rangesOverlap = a.low <= b.high && b.low <= a.high;
  return rangesOverlap || a.verdict === 'same'
    ? 'The verdict holds in either order.'
    : 'The same side wins in either order, but by a different margin.';
}

/**
 * Offers a revealed round again on random input, and shows the two results together.
 * @param {Answer & { measured: Measurement }} answer
 * @param {(control: import('../ui/job.js').Control) => Promise<Measurement>} rerun
 * @param {AbortSignal} signal
 */
export function rerunCard({ measured, random }, rerun, signal) {
  const job = new Job(signal);
  const results = h('div', { class: 'stack', 'aria-live': 'polite' });

  /** @param {Measurement | undefined} shuffled */
  function show(shuffled) {
    if (!shuffled) return;
    fill(
      results,
      result('inOrder', measured),
      result('random', shuffled),
      ...caveats(shuffled),
      h('p', {}, h('strong', {}, whatOrderChanged(measured, shuffled))),
    );
  }

  show(random);
  return h(
    'section',
    { class: 'rerun card stack' },
    h('h3', { class: 'eyebrow' }, 'Does the order matter?'),
    h(
      'p',
      {},
      'The candidates came in counting order, as in the original, and a processor can learn that pattern. Random input takes it away. Your score does not change.',
    ),
    results,
    button('Rerun on random input', async () => show(await job.run('Timing', rerun))),
    job.element,
  );
}
