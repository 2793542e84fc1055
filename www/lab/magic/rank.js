import { checkerIds } from '../../engine/quiz/core.js';
import { button, fill, h } from '../../ui/dom.js';
import { orderChoice, rustRacer } from './choices.js';
import { runRace } from './racing.js';
import { rankingChart } from './ranking-chart.js';

/**
 * @param {import('../../ui/job.js').Job} job
 * @returns {import('../view.js').Panel}
 */
export function rankPanel(job) {
  const racers = checkerIds().map(rustRacer);
  const order = orderChoice();
  const results = h('div', { class: 'results', 'aria-live': 'polite' });

  async function start() {
    const raced = await runRace(job, racers, order.value());
    if (raced) fill(results, raced.card(rankingChart(racers, raced.result.standings)));
  }

  const parts = [
    h(
      'div',
      { class: 'card stack' },
      h('p', {}, `All ${racers.length} take turns on the same input, for 10 to 25 seconds.`),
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
  return { parts };
}
