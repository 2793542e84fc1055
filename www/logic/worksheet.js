import { fill, h } from '../ui/dom.js';
import { sheetParts } from './sheet.js';
import './worksheet.css';

/** @import { Derivation, LogicOverview, LogicSheet } from '../engine/logic/core.js' */

/**
 * @typedef {object} Printable
 * @property {string} text
 * @property {LogicSheet} sheet
 * @property {LogicOverview} overview
 * @property {Derivation} [derivation]
 */

/** @param {string} text */
function clueList(text) {
  const items = text.split('\n').flatMap((line, at) => {
    const clue = line.replace(/[#＃].*/, '').trim();
    // The proof goes by the lines' numbers, and so does this.
    return clue === '' || /^verbs\s*:/i.test(clue)
      ? []
      : [h('li', { value: at + 1 }, clue.replace(/^fact\s*:\s*/i, ''))];
  });
  return h('ol', { class: 'worksheet-clues' }, ...items);
}

/** @param {Printable} printable */
function answerPage({ overview, derivation }) {
  const steps = (derivation?.steps ?? []).map(({ conclusion, reasons, clues }) => {
    const lines = [...new Set(clues.map(({ line }) => line))];
    const cited =
      lines.length > 0 && ` (${lines.length > 1 ? 'lines' : 'line'} ${lines.join(', ')})`;
    return h('li', {}, h('strong', {}, conclusion), ` ${reasons.join(' ')}`, cited);
  });
  return h(
    'section',
    { class: 'worksheet-answer' },
    h('h2', {}, 'The answer'),
    h('p', {}, `${overview.headline}. ${overview.sentence}`),
    h('ol', {}, ...steps),
    h(
      'p',
      {},
      derivation ? derivation.closing : 'The steps were not ready. Print again in a moment.',
    ),
  );
}

/**
 * Takes the page's place on paper: the puzzle with a blank grid, and then its answer and proof. It
 * is filled only while printing, so that the answer is nowhere in the page before Reveal.
 * @param {() => { title: string, story: string, printable: Printable | undefined }} current
 * @param {AbortSignal} signal
 */
export function worksheet(current, signal) {
  const element = h('div', { class: 'worksheet' });
  function draw() {
    const { title, story, printable } = current();
    if (!printable) return;
    const { grids, statements } = sheetParts(printable.sheet, () => undefined);
    const widest = Math.max(
      1,
      ...printable.sheet.grids.map(({ bands }) => bands[0]?.rows[0]?.length ?? 0),
    );
    fill(
      element,
      h('h1', {}, title),
      h('p', {}, story),
      clueList(printable.text),
      h('div', { class: 'worksheet-grids', style: `--columns: ${widest}` }, ...grids, statements),
      answerPage(printable),
    );
  }
  addEventListener('beforeprint', draw, { signal });
  addEventListener('afterprint', () => fill(element), { signal });
  return element;
}
