// Choosing what to print: the puzzle on the board, or pages of new ones.

import { capitalised } from '../../lib/words.js';
import { engine, levelNames } from '../engine/sudoku/core.js';
import { button, h } from '../ui/dom.js';
import { Job } from '../ui/job.js';
import { modal } from './modal.js';
import { printSheet } from './print.js';
import { ratingOf } from './reports.js';
import { EMPTY_GRID } from './saved.js';

/** @import { Level } from '../engine/sudoku/core.js' */
/** @import { Printed } from './print.js' */
/** @import { Solver } from './search.js' */

const FLAWS = {
  several: 'Several solutions',
  noSolution: 'No solution',
  duplicates: 'No solution',
};

/**
 * @param {string} label
 * @param {[string, string][]} options Each one's value and words.
 */
function choice(label, options) {
  const select = h('select', {}, ...options.map(([value, text]) => h('option', { value }, text)));
  const element = h('label', { class: 'field' }, h('span', { class: 'small' }, label), select);
  return { select, element };
}

/**
 * @param {number[]} numbers
 * @returns {[string, string][]}
 */
const asOptions = (numbers) => numbers.map((number) => [`${number}`, `${number}`]);

/**
 * @param {Solver} solver
 * @param {string} givens
 * @returns {Promise<Printed>}
 */
async function studied(solver, givens) {
  const { outcome } = await solver.assessGame({ givens, entries: EMPTY_GRID });
  if (outcome.kind !== 'unique') return { givens, title: '', flaw: FLAWS[outcome.kind] };
  const grade = givens.includes('.') && (await solver.gradePuzzle(givens));
  const title = grade ? `${capitalised(grade.level)}, rated ${ratingOf(grade)}` : '';
  return { givens, title, solution: outcome.solution };
}

/** @param {AbortSignal} signal */
export function printDialog(signal) {
  const sheet = printSheet();
  const job = new Job(signal);
  /** The browser's own Print gives this, unless the dialog is open. @type {Printed} */
  let onBoard = { givens: EMPTY_GRID, title: '' };
  const what = choice('Puzzles', [
    ['', 'The one on the board'],
    ...levelNames().map((it) => /** @type {[string, string]} */ ([it, `New ${it} ones`])),
  ]);
  const perPage = choice('On each page', asOptions([1, 2, 4, 6]));
  const pageCount = choice('Pages', asOptions([1, 2, 3, 4, 5, 10, 20]));
  const withKey = h('input', { type: 'checkbox' });
  const amounts = h('div', { class: 'fields', hidden: true }, perPage.element, pageCount.element);
  what.select.addEventListener('change', () => {
    amounts.hidden = what.select.value === '';
  });

  async function prepare() {
    const level = /** @type {Level | ''} */ (what.select.value);
    const layout = { perPage: level ? Number(perPage.select.value) : 1, withKey: withKey.checked };
    const count = level ? layout.perPage * Number(pageCount.select.value) : 1;
    const puzzles = await job.run('Getting the pages ready', ({ signal, onProgress }) =>
      engine.inWorker(signal, async (solver) => {
        const made = [];
        while (made.length < count) {
          made.push(await studied(solver, level ? await solver.makePuzzle(level) : onBoard.givens));
          onProgress(made.length / count);
        }
        return made;
      }),
    );
    if (!puzzles) return;
    sheet.draw(puzzles, layout);
    print();
  }

  const dialog = modal(
    'Print',
    h('div', { class: 'fields' }, what.element),
    amounts,
    h('label', { class: 'setting' }, withKey, 'Add an answer key'),
    button('Print them', prepare, { class: 'button primary' }),
    job.element,
  );
  dialog.addEventListener('close', () => {
    job.clear();
    sheet.draw([onBoard]);
  });

  return {
    dialog,
    sheet: sheet.element,
    /** @param {Printed} puzzle */
    setPuzzle(puzzle) {
      if (puzzle.givens === onBoard.givens && puzzle.title === onBoard.title) return;
      onBoard = puzzle;
      if (!dialog.open) sheet.draw([onBoard]);
    },
  };
}
