import { capitalised, thousands } from '../../lib/words.js';
import { h } from '../ui/dom.js';
import './funnel.css';

/** @import { Funnel, Measurement } from '../engine/quiz/core.js' */

/** @param {number} share */
function percent(share) {
  if (share === 0) return 'none';
  if (share < 0.00001) return '<0.001%';
  // Enough digits that "nearly all" never reads as "all".
  const digits = share > 0.999 ? 5 : share > 0.1 ? 3 : 2;
  return `${Number((share * 100).toPrecision(digits))}%`;
}

/**
 * @param {'left' | 'right'} side
 * @param {Funnel | undefined} funnel
 */
function funnelTable(side, funnel) {
  const caption = h('caption', {}, capitalised(side));
  if (!funnel) {
    const row = h('tr', {}, h('td', { class: 'small' }, 'Not a chain of tests.'));
    return h('table', { 'data-side': side }, caption, row);
  }
  const rows = [...funnel.exits, { test: 'accepted', rejected: funnel.accepted }].map(
    ({ test, rejected }) => {
      const share = rejected / funnel.candidates;
      return h(
        'tr',
        { style: `--share: ${100 * share}%` },
        h('th', { scope: 'row' }, test),
        h('td', {}, percent(share)),
      );
    },
  );
  return h('table', { 'data-side': side }, caption, ...rows);
}

/** @param {Funnel | undefined} funnel */
const shareByShare = (funnel) => String(funnel?.exits.map(({ rejected }) => rejected));

/**
 * What share of the candidates leaves each checker at each of its tests. Nothing, if the two sides
 * would show the same.
 * @param {Measurement} measurement
 * @param {string} [title]
 */
export function funnelCard({ funnels: [left, right] }, title) {
  if (shareByShare(left) === shareByShare(right)) return undefined;
  const candidates = thousands((left ?? right)?.candidates ?? 0);
  return h(
    'section',
    { class: 'funnel stack' },
    title && h('h3', { class: 'eyebrow' }, title),
    h('div', { class: 'funnel-pair' }, funnelTable('left', left), funnelTable('right', right)),
    h(
      'p',
      { class: 'small' },
      `Counted from the ${candidates} candidates of this race. A few magic squares are planted among them, to keep the checkers honest.`,
    ),
  );
}
