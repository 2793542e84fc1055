import { sourceListing } from '../../engine/quiz/core.js';
import { codePair } from '../../racing/code.js';
import { cardsOf } from '../../racing/colouring.js';
import { funnelCard } from '../../racing/funnel.js';
import { verdictLines } from '../../racing/measurement.js';
import { samplesChart } from '../../racing/samples-chart.js';
import { copyButton } from '../../ui/copy.js';
import { button, fill, h } from '../../ui/dom.js';
import { fullLink } from '../../ui/links.js';
import { checkerChoice, orderChoice, rustRacer } from './choices.js';
import { runRace } from './racing.js';

/**
 * @param {import('../../ui/job.js').Job} job
 * @returns {import('../view.js').Panel}
 */
export function pairPanel(job) {
  const left = checkerChoice('Left', 'packed_list');
  const right = checkerChoice('Right', 'simd_sieve');
  const order = orderChoice();
  const results = h('div', { class: 'results columns', 'aria-live': 'polite' });
  const code = h('div');

  function choose() {
    job.clear();
    fill(results);
    const listings = { left: sourceListing(left.value()), right: sourceListing(right.value()) };
    fill(code, codePair(cardsOf(listings, 'rust')));
  }

  async function start() {
    fill(results);
    const raced = await runRace(job, [left.value(), right.value()].map(rustRacer), order.value());
    if (!raced) return;
    const { comparison } = raced.first;
    const card = raced.card(...verdictLines(comparison), samplesChart(comparison));
    const funnel = funnelCard(raced.first, 'Where candidates leave');
    fill(results, card, funnel && h('div', { class: 'card' }, funnel));
  }

  const choices = Object.entries({ left, right, order });

  function link() {
    const query = new URLSearchParams(choices.map(([name, { value }]) => [name, value()]));
    return fullLink(`#/lab?${query}`);
  }

  let shown = '';
  /** @param {URLSearchParams} query */
  function show(query) {
    if (String(query) === shown || !(query.has('left') || query.has('right'))) return;
    shown = String(query);
    const unknown = choices.filter(([name, it]) => !it.choose(query.get(name) ?? it.value()));
    choose();
    const names = unknown.map(([name]) => `“${query.get(name)}”`);
    if (names.length > 0)
      job.fail(`The link names ${names.join(' and ')}, which the lab does not have.`);
  }

  left.element.addEventListener('change', choose);
  right.element.addEventListener('change', choose);
  choose();
  const parts = [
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
        copyButton('Copy link', link),
      ),
      job.element,
    ),
    results,
    code,
  ];
  return { parts, show };
}
