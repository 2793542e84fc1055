import { checkerPair } from '../racing/code.js';
import { funnelCard } from '../racing/funnel.js';
import { verdictLines } from '../racing/measurement.js';
import { samplesChart } from '../racing/samples-chart.js';
import { button, fill, h } from '../ui/dom.js';
import { checkerChoice, orderChoice, rustRacer } from './choices.js';
import { runRace } from './racing.js';

/** @type {import('./view.js').Panel} */
export function pairPanel(job) {
  const left = checkerChoice('Left', 'packed_list');
  const right = checkerChoice('Right', 'simd_sieve');
  const order = orderChoice();
  const results = h('div', { class: 'results columns', 'aria-live': 'polite' });
  const code = h('div');

  function choose() {
    job.cancel();
    fill(results);
    fill(code, checkerPair({ left: left.value(), right: right.value() }));
  }

  async function start() {
    fill(results);
    const raced = await runRace(job, [left.value(), right.value()].map(rustRacer), order.value());
    if (!raced) return;
    const { comparison } = raced.first;
    const card = raced.card(...verdictLines(comparison), samplesChart(comparison));
    fill(results, card, funnelCard(raced.first));
  }

  left.element.addEventListener('change', choose);
  right.element.addEventListener('change', choose);
  choose();
  return [
    h(
      'div',
      { class: 'card stack' },
      h('p', {}, 'Pick any two. A checker raced against itself shows what noise looks like.'),
      h(
        'div',
        { class: 'fields' },
        left.element,
        right.element,
        order.element,
        button('Race', start, { class: 'button primary' }),
      ),
      job.element,
    ),
    results,
    code,
  ];
}
