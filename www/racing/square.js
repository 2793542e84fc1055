// What views say and show about one 3×3 square.

import { capitalised, counted, listed } from '../../lib/words.js';
import { h } from '../ui/dom.js';
import './square.css';

/** @import { Inspection } from '../engine/quiz/core.js' */

/**
 * A headline and its reasons.
 * @param {Inspection} inspection
 * @returns {[string, string]}
 */
export function explain({ finding, lines, repeated, blanks }) {
  if (finding === 'right') return ['Magic.', 'All eight sums are 15, and no digit repeats.'];
  if (finding === 'open') return ['So far, so good.', `${counted(blanks, 'cell')} to go.`];
  if (finding === 'hopeless') {
    return ['It cannot be magic.', 'None of the eight magic squares has these digits here.'];
  }
  const [wrong, ...more] = lines.filter((line) => line.finding === 'wrong');
  const others = more.length
    ? ` (${counted(more.length, 'more sum is', 'more sums are')} off)`
    : '';
  const reasons = [
    wrong && `the ${wrong.name} makes ${wrong.sum}, not 15${others}`,
    repeated.length > 0 &&
      `${listed(repeated.map(String))} ${repeated.length > 1 ? 'are' : 'is'} used more than once`,
  ];
  return ['Not magic.', `${capitalised(reasons.filter(Boolean).join(', and '))}.`];
}

/** @param {string} digits */
export function smallSquare(digits) {
  return h(
    'div',
    { class: 'small-square', role: 'img', 'aria-label': digits.replace(/(...)(?=.)/g, '$1 ') },
    ...Array.from(digits, (digit) => h('span', {}, digit)),
  );
}
