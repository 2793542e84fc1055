// A ratio is always right time ÷ left time.

import { times } from '../../lib/words.js';
import { isScored, verdictOfRatio } from '../engine/quiz/core.js';
import { h } from '../ui/dom.js';

/**
 * Where a ratio sits on a slider or a chart: doublings towards whichever side is faster.
 * @param {number} ratio
 */
export function positionOf(ratio) {
  return -Math.log2(ratio);
}

/** @param {number} position */
export function ratioAt(position) {
  return 2 ** -position;
}

/**
 * How many times faster the faster side is.
 * @param {number} ratio
 */
function factorOf(ratio) {
  return Math.max(ratio, 1 / ratio);
}

/**
 * "right is about 3× faster"
 * @param {number} ratio
 * @param {string} hedge
 */
export function ratioInWords(ratio, hedge = '') {
  const side = verdictOfRatio(ratio);
  if (side === 'same') return 'about the same';
  return `${side} is ${hedge}${times(factorOf(ratio))} faster`;
}

/** @param {import('../engine/quiz/core.js').Reading} reading */
export function verdictInWords(reading) {
  if (reading.verdict !== 'unsure') return ratioInWords(reading.ratio);
  return isScored(reading) ? 'too close to call' : 'unsure';
}

/** Labels for the two ends of such an axis. */
export function poles() {
  return h(
    'div',
    { class: 'poles', 'aria-hidden': 'true' },
    h('span', { 'data-side': 'left' }, 'Left is faster'),
    h('span', { 'data-side': 'right' }, 'Right is faster'),
  );
}
