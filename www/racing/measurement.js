import { capitalised, counted, figure } from '../../lib/words.js';
import { isScored } from '../engine/quiz/core.js';
import { h } from '../ui/dom.js';
import { verdictInWords } from './ratio.js';
import './measurement.css';

/** @import { Comparison, Measurement } from '../engine/quiz/core.js' */

export const ORDER_NAMES = { inOrder: 'In order', random: 'Random' };

/** @param {number} ns */
export function perCheck(ns) {
  return `${figure(ns)} ns a check`;
}

/**
 * Two times as bars on one scale.
 * @param {[number, number]} values Left and right.
 * @param {(value: number) => string} label
 */
export function timeBars(values, label) {
  const rows = values.map((value, index) => {
    const side = index === 0 ? 'left' : 'right';
    return h(
      'div',
      { 'data-side': side },
      h('dt', {}, capitalised(side)),
      h('dd', { style: `--share: ${value / Math.max(...values)}` }, label(value)),
    );
  });
  return h('dl', { class: 'time-bars' }, ...rows);
}

/**
 * @param {Comparison} comparison
 * @param {string} left What to call each side.
 * @param {string} right
 */
export function ratioWithRange({ verdict, ratio, low, high }, left = 'left', right = 'right') {
  const [subject, other, middle, from, to] =
    verdict === 'right'
      ? [left, right, 1 / ratio, 1 / high, 1 / low]
      : [right, left, ratio, low, high];
  const sentence = `${capitalised(subject)} took ${figure(middle)}× as long as ${other} (range ${figure(from)}–${figure(to)}×).`;
  if (verdict === 'same') return `${sentence} That is within 5%.`;
  if (verdict !== 'unsure' || isScored({ verdict, ratio, low, high })) return sentence;
  return `${sentence} The samples disagree too much to call it.`;
}

/**
 * Reasons to take a measurement with care. `doubts` bear on the verdict, and `remarks` do not.
 * @param {Measurement} measurement
 */
export function caveats({ comparison, slowEngine, warnings = [] }) {
  const { unsteady, droppedBursts } = comparison;
  const doubts = [
    slowEngine &&
      'This browser runs WebAssembly far too slowly for compiled code, so the result describes its interpreter. Open developer tools or a hardened mode can cause that.',
    ...warnings,
  ];
  const remarks = [
    unsteady && 'This device’s speed was unsteady; the range reflects it.',
    droppedBursts > 0 &&
      `${counted(droppedBursts, 'burst')} timed while the tab was hidden had to be taken again.`,
  ];
  const drawn = (/** @type {(string | false)[]} */ notes) =>
    notes.filter(Boolean).map((note) => h('p', { class: 'caveat small' }, note));
  return { doubts: drawn(doubts), remarks: drawn(remarks) };
}

/**
 * The verdict, the ratio with its range, and the two times.
 * @param {Comparison} comparison
 */
export function verdictLines(comparison, timeLabel = perCheck) {
  const { verdict, leftNs, rightNs } = comparison;
  return [
    h('p', { class: 'verdict', 'data-side': verdict }, capitalised(verdictInWords(comparison))),
    h('p', { class: 'ratio' }, ratioWithRange(comparison)),
    timeBars([leftNs, rightNs], timeLabel),
  ];
}
