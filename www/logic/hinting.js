// A hint in two stages: where to look, and then what follows.

import { button, fill, h } from '../ui/dom.js';
import { quotedClues } from './steps.js';

/** @import { LogicHint, LogicMark, LogicSheet } from '../engine/logic/core.js' */

const PLAIN = {
  done: 'Nothing is wrong, and your marks have all that the clues can tell.',
  impossible: 'These clues contradict each other, so no mark is right or wrong. Reveal shows why.',
  tooHard: 'The next step would take too long to find. Your marks have not been checked in full.',
};

/**
 * @param {HTMLElement} place
 * @param {LogicHint} hint
 * @param {object} context
 * @param {LogicSheet} context.sheet
 * @param {(cells: number[], kind: 'hinted' | 'wrong') => void} context.light
 * @param {(marks: LogicMark[]) => void} context.onMark
 */
export function showHint(place, hint, { sheet, light, onMark }) {
  if (hint.kind === 'wrong') {
    const named = hint.cells.map((cell) => `“${sheet.cells[cell]?.label}”`).join(' and ');
    const words =
      hint.cells.length === 1
        ? `Look again at your mark for ${named}. It does not fit the clues.`
        : `Your marks for ${named} cannot all be right.`;
    fill(place, h('p', {}, words));
    return light(hint.cells, 'wrong');
  }
  if (hint.kind !== 'next') return fill(place, h('p', {}, PLAIN[hint.kind]));

  const { steps, marks } = hint;
  const clues = quotedClues(steps.flatMap((step) => step.quotes));
  function explain() {
    const apply = button('Mark it', () => onMark(marks), { class: 'button chip' });
    const told = steps.flatMap(({ conclusion, reasons }) => [
      h('p', {}, h('strong', {}, conclusion)),
      ...reasons.map((reason) => h('p', {}, reason)),
    ]);
    fill(place, ...told, apply);
    apply.focus({ preventScroll: true });
    light(
      marks.map(({ cell }) => cell),
      'hinted',
    );
  }
  fill(
    place,
    h(
      'p',
      {},
      clues
        ? 'Nothing is wrong so far. Something follows from this:'
        : 'Nothing is wrong so far. Something follows from your marks alone.',
    ),
    clues,
    button('What follows?', explain, { class: 'button chip' }),
  );
}
