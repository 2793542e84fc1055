import { capitalised } from '../../lib/words.js';
import { fold, h, prose } from '../ui/dom.js';
import './code.css';

/** @import { Code, CodeCard } from '../engine/packs/pack.js' */

/** @param {Code} code Only `colouring.js` makes one, so its markup is our own. */
export function codeBlock({ html, plain, marked = [] }) {
  const lines = html?.map((markup, index) => {
    const line = h(marked[index] ? 'mark' : 'span', { class: 'line' });
    line.innerHTML = `${markup}\n`;
    return line;
  });
  return h(
    'pre',
    { class: 'code' },
    h('code', {}, ...(lines ?? [h('span', { class: 'line' }, plain)])),
  );
}

/**
 * @param {CodeCard} card
 * @param {'left' | 'right'} [side]
 */
export function codeCard({ id, name, code, helpers }, side) {
  const folds = helpers.map((helper) =>
    fold(h('code', {}, helper.name), () => [codeBlock(helper.code)], {
      class: 'helper',
      open: helper.isOpen,
    }),
  );
  return h(
    'figure',
    { class: 'checker card', 'data-side': side, 'data-checker': id },
    h('figcaption', {}, side && h('span', { class: 'side-tag' }, capitalised(side)), ` ${name}`),
    codeBlock(code),
    h('div', { class: 'helpers' }, ...folds),
  );
}

/**
 * The source of two contenders side by side, with the lines that differ marked.
 * @param {{ left: CodeCard, right: CodeCard }} cards
 * @param {string} note
 * @param {string} promise
 */
export function codePair(
  { left, right },
  note = '',
  promise = 'This is the very code that gets timed.',
) {
  const hasMarks = [left, right].some(({ code }) => code.html && code.marked?.includes(true));
  return h(
    'div',
    { class: 'checker-pair' },
    codeCard(left, 'left'),
    codeCard(right, 'right'),
    h(
      'p',
      { class: 'small' },
      ...prose(`${hasMarks ? 'Marked lines differ. ' : ''}${note} ${promise}`),
    ),
  );
}
