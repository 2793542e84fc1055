import { h } from '../ui/dom.js';
import { card, quoteItem, scroller } from './parts.js';

/** The summary names them all. */
const MOST_QUOTED = 100;

/** @param {import('../engine/logic/core.js').SetterAdvice} advice */
export function adviceCard({ summary, quotes: all, certain, differences }) {
  const quotes = all.slice(0, MOST_QUOTED).map(quoteItem);
  const heads = ['One solution', 'Another'].map((head) => h('th', { scope: 'col' }, head));
  const rows = differences.map((pair) => h('tr', {}, ...pair.map((side) => h('td', {}, side))));
  const table = h(
    'table',
    { class: 'logic-table' },
    h('thead', {}, h('tr', {}, ...heads)),
    h('tbody', {}, ...rows),
  );
  const certainties = h(
    'ul',
    { class: 'logic-certain' },
    ...certain.map((sentence) => h('li', {}, sentence)),
  );
  return card(
    'For the setter',
    h('p', { class: 'logic-conclusion' }, summary),
    quotes.length > 0 && h('ul', { class: 'logic-quotes' }, ...quotes),
    ...(rows.length === 0
      ? []
      : [
          h('h4', {}, 'Where two solutions differ'),
          scroller('Differences', table),
          h('h4', {}, 'What is certain'),
          certain.length > 0
            ? certainties
            : h('p', {}, 'No value and no statement is the same in every solution.'),
        ]),
  );
}
