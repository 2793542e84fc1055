import { checkerIds } from '../engine/quiz/core.js';
import { button, fill, h } from '../ui/dom.js';
import { orderChoice, rustEntry } from './fields.js';
import { runRace } from './racing.js';
import { rankingChart } from './ranking-chart.js';

/** @type {import('./view.js').Panel} */
export function rankPanel(job) {
  const entries = checkerIds().map(rustEntry);
  const order = orderChoice();
  const results = h('div', { class: 'results', 'aria-live': 'polite' });

  async function start() {
    const raced = await runRace(job, entries, order.value());
    if (raced) fill(results, raced.card(rankingChart(entries, raced.report.standings)));
  }

  return [
    h(
      'div',
      { class: 'card stack' },
      h('p', {}, `All ${entries.length} take turns on the same input, for 10 to 25 seconds.`),
      h(
        'div',
        { class: 'fields' },
        order.element,
        button('Rank', start, { class: 'button primary' }),
      ),
      job.element,
    ),
    results,
  ];
}
