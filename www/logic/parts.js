// Small pieces that several of the view's cards use.

import { thousands } from '../../lib/words.js';
import { button, h } from '../ui/dom.js';

/**
 * @param {string} title
 * @param {import('../ui/dom.js').Child[]} children
 */
export function card(title, ...children) {
  return h(
    'section',
    { class: 'card stack', 'aria-label': title },
    h('h3', { class: 'eyebrow' }, title),
    ...children,
  );
}

/**
 * Something that may be too wide or too tall, in a box that the keyboard can scroll.
 * @param {string} label
 * @param {Node[]} children
 */
export function scroller(label, ...children) {
  return h(
    'div',
    { class: 'logic-scroller', role: 'group', 'aria-label': label, tabindex: 0 },
    ...children,
  );
}

/** @param {string} text For screen readers alone. */
export function unseen(text) {
  return h('span', { class: 'unseen' }, text);
}

/** @param {import('../engine/logic/core.js').LogicQuote} quote */
export function quoteItem({ label, text }) {
  return h('li', {}, h('span', { class: 'small' }, label), h('code', {}, text));
}

/**
 * Shows the first page, and returns the buttons for the others if there are any.
 * @param {string} things
 * @param {number} total
 * @param {number} size
 * @param {(from: number, to: number) => void} show
 */
export function paged(things, total, size, show) {
  let from = 0;
  const position = h('span', { class: 'small', role: 'status' });
  const earlier = button('Earlier', () => turn(from - size), { 'aria-label': `Earlier ${things}` });
  const later = button('Later', () => turn(from + size), { 'aria-label': `Later ${things}` });

  /** @param {number} start */
  function turn(start) {
    if (start < 0 || (start > 0 && start >= total)) return;
    from = start;
    const to = Math.min(total, from + size);
    const [first, last, all] = [from + 1, to, total].map(thousands);
    position.textContent = `${first === last ? first : `${first}–${last}`} of ${all} ${things}`;
    // Not `disabled`, which would drop the keyboard's focus.
    earlier.setAttribute('aria-disabled', String(from === 0));
    later.setAttribute('aria-disabled', String(to === total));
    show(from, to);
  }

  turn(0);
  return total > size && h('div', { class: 'card-head' }, earlier, position, later);
}
