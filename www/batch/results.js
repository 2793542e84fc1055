import { capitalised, counted, figure, thousands } from '../../lib/words.js';
import { linkTo } from '../sudoku/link.js';
import { button, fill, h } from '../ui/dom.js';
import { asSentence } from '../ui/messages.js';
import { downloadButtons } from './downloads.js';
import { VERDICTS } from './state.js';

const PAGE = 20;

/** @param {import('./state.js').Result} result */
function resultRow({ number, verdict, puzzle, answer }) {
  const label = thousands(number);
  // In a new tab, since a link with a puzzle loads the page anew, and the results would be lost.
  const link = { href: linkTo(puzzle), target: '_blank', 'aria-label': `Open puzzle ${label}` };
  return h(
    'li',
    { 'data-verdict': VERDICTS[verdict] },
    h('span', { class: 'small' }, label),
    VERDICTS[verdict] === 'solved' ? h('code', {}, answer) : h('span', {}, capitalised(answer)),
    VERDICTS[verdict] !== 'unreadable' && h('a', link, 'Open'),
  );
}

/**
 * @param {import('./state.js').Results} results
 * @param {{ source: string, skipped: string | undefined, seconds: number, workers: number }} run
 */
export function resultsCard(results, { source, skipped, seconds, workers }) {
  const list = h('ol', { class: 'answers' });
  const position = h('span', { class: 'small', role: 'status' });
  /** @type {{ verdict: number | undefined, skip: number }} */
  let shown = { verdict: undefined, skip: 0 };
  const earlier = button('Earlier', () => show({ ...shown, skip: shown.skip - PAGE }));
  const later = button('Later', () => show({ ...shown, skip: shown.skip + PAGE }));
  const filters = [undefined, ...VERDICTS.keys()].map((verdict) => {
    const total = results.total(verdict);
    const label = `${capitalised(VERDICTS[verdict ?? -1] ?? 'all')}: ${thousands(total)}`;
    const attributes = { class: 'button chip', disabled: total === 0 };
    return { verdict, chip: button(label, () => show({ verdict, skip: 0 }), attributes) };
  });

  /** @param {typeof shown} wanted */
  function show(wanted) {
    shown = wanted;
    const { verdict, skip } = wanted;
    const total = results.total(verdict);
    earlier.disabled = skip === 0;
    later.disabled = skip + PAGE >= total;
    for (const filter of filters) {
      filter.chip.setAttribute('aria-pressed', String(filter.verdict === verdict));
    }
    const page = results.page(verdict, skip, PAGE);
    fill(list, ...page.map(resultRow));
    const [from, to, all] = [skip + 1, skip + page.length, total].map(thousands);
    position.textContent = `${from}–${to} of ${all}`;
  }

  const rate = Math.round(results.total() / seconds);
  show(shown);
  return h(
    'section',
    { class: 'card stack' },
    h('h2', {}, `${counted(results.total(), 'puzzle')} in ${figure(seconds)} s`),
    h(
      'p',
      { class: 'origin' },
      `From ${source}: ${counted(rate, 'puzzle')} a second on ${counted(workers, 'worker')}, start-up and reading included.`,
    ),
    skipped !== undefined && h('p', { class: 'skipped' }, asSentence(skipped)),
    ...downloadButtons(results.parcels),
    h('div', { class: 'chips' }, ...filters.map(({ chip }) => chip)),
    list,
    h('div', { class: 'card-head' }, earlier, position, later),
  );
}
