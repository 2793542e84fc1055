import { fill, h } from '../ui/dom.js';
import { sheetParts } from './sheet.js';
import './worksheet.css';

/** @import { Derivation, LogicOverview, LogicReading, LogicSheet } from '../engine/logic/core.js' */

/**
 * @typedef {object} Printable
 * @property {LogicReading} reading
 * @property {LogicSheet} sheet
 * @property {LogicOverview} overview
 * @property {Derivation} [derivation]
 */

/** @param {LogicReading} reading */
function clueList({ isPrinted, sentences }) {
  const items = sentences.flatMap(({ label, text }) => {
    const clue = isPrinted ? text : text.replace(/[#＃].*/, '').replace(/^fact\s*:\s*/i, '');
    if (clue === '' || /^verbs\s*:/i.test(clue)) return [];
    // The proof goes by these numbers.
    const number = /\d+/.exec(label)?.[0];
    return [h('li', number ? { value: number } : { class: 'unnumbered' }, clue)];
  });
  return h('ol', { class: 'worksheet-clues' }, ...items);
}

/** @param {Printable} printable */
function answerPage({ overview, derivation }) {
  const steps = (derivation?.steps ?? []).map(({ conclusion, reasons, cited }) =>
    h('li', {}, h('strong', {}, conclusion), ` ${reasons.join(' ')}`, cited && ` (${cited})`),
  );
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
      clueList(printable.reading),
      h('div', { class: 'worksheet-grids', style: `--columns: ${widest}` }, ...grids, statements),
      answerPage(printable),
    );
  }
  addEventListener('beforeprint', draw, { signal });
  addEventListener('afterprint', () => fill(element), { signal });
  return element;
}
