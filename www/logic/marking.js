import { hintFor } from '../engine/logic/study.js';
import { onStoredChange } from '../storage/store.js';
import { button, fill, h, setAttributes } from '../ui/dom.js';
import { Job } from '../ui/job.js';
import { showHint } from './hinting.js';
import { Marks } from './marks.js';
import { card, scroller } from './parts.js';
import { sheetParts } from './sheet.js';

/** @import { LogicFact, LogicSheet } from '../engine/logic/core.js' */

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * One stop for Tab in each grid, and the arrow keys within it.
 * @param {HTMLTableElement} table
 */
function roam(table) {
  const rows = [...table.querySelectorAll('tbody tr')].map((row) => [
    ...row.querySelectorAll('button'),
  ]);
  /** @param {HTMLButtonElement | undefined} stop */
  const stopAt = (stop) => {
    for (const cell of rows.flat()) cell.tabIndex = cell === stop ? 0 : -1;
  };
  stopAt(rows[0]?.[0]);
  table.addEventListener('focusin', ({ target }) =>
    stopAt(/** @type {HTMLButtonElement} */ (target)),
  );
  table.addEventListener('keydown', (event) => {
    const [down, across] = ARROWS[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    const from = /** @type {HTMLButtonElement} */ (event.target);
    const row = rows.findIndex((cells) => cells.includes(from));
    rows[row + down]?.[(rows[row]?.indexOf(from) ?? 0) + across]?.focus();
  });
}

/**
 * The grid to work a puzzle out on, with hints.
 * @param {string} text
 * @param {LogicSheet} sheet
 * @param {(ticked: LogicFact[]) => void} onTicks
 * @param {AbortSignal} signal
 */
export function markingCard(text, sheet, onTicks, signal) {
  if (sheet.cells.length === 0) return undefined;
  const marks = new Marks(text, sheet);
  const job = new Job(signal);
  const hint = h('div', { class: 'logic-hint', role: 'status' });
  // The name stays as it is, so that a second tap finds the same control.
  const controls = sheet.cells.map(({ label }, cell) =>
    button(h('span', { class: 'logic-sign' }), () => cycle(cell), {
      role: 'checkbox',
      'aria-label': label,
    }),
  );
  let drawn = '';

  function draw() {
    const all = marks.all();
    if (drawn === JSON.stringify(all)) return;
    drawn = JSON.stringify(all);
    // A hint is for the marks that it was asked about.
    job.clear();
    fill(hint);
    const own = new Map(all.map(({ cell, isTick }) => [cell, isTick]));
    const ticked = all.flatMap(({ cell, isTick }) => (isTick && sheet.cells[cell]) || []);
    const implied = new Set(ticked.flatMap(({ rivals }) => rivals));
    controls.forEach((control, cell) => {
      const mark = own.get(cell) ?? (implied.has(cell) ? false : undefined);
      const isImplied = mark === false && !own.has(cell);
      setAttributes(control, {
        class: isImplied ? 'sheet-cell implied' : 'sheet-cell',
        'aria-checked': String(mark ?? 'mixed'),
      });
      const sign = mark === undefined ? 'open' : mark ? 'true' : 'no';
      control.firstElementChild?.setAttribute('data-sign', sign);
    });
    onTicks(ticked.flatMap(({ fact }) => fact ?? []));
  }

  /** @param {Parameters<Marks['set']>[0]} changes */
  function change(changes) {
    marks.set(changes);
    draw();
  }

  /** @param {number} cell From nothing to a cross, to a tick, and back. */
  function cycle(cell) {
    const now = marks.all().find((mark) => mark.cell === cell)?.isTick;
    change([{ cell, isTick: now === undefined ? false : now ? undefined : true }]);
  }

  function clear() {
    const before = marks.all();
    if (before.length === 0) return;
    change(before.map(({ cell }) => ({ cell, isTick: undefined })));
    fill(
      hint,
      h(
        'p',
        {},
        'The grid is clear. ',
        button('Put the marks back', () => change(before), { class: 'link' }),
      ),
    );
  }

  /**
   * @param {number[]} cells
   * @param {string} kind
   */
  function light(cells, kind) {
    for (const cell of cells) controls[cell]?.classList.add(kind);
    controls[cells[0] ?? -1]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  async function askForHint() {
    const found = await job.run('Thinking', (control) =>
      hintFor(text, marks.all(), control.signal),
    );
    if (!found) return;
    for (const control of controls) control.classList.remove('hinted', 'wrong');
    /** @type {Parameters<typeof showHint>[2]['onMark']} */
    const onMark = (more) => {
      change(more);
      hintButton.focus({ preventScroll: true });
    };
    showHint(hint, found, { sheet, light, onMark });
  }

  const hintButton = button('Hint', askForHint);
  const { grids, statements } = sheetParts(sheet, (cell) => controls[cell]);
  grids.forEach(roam);
  onStoredChange(draw, signal);
  draw();
  return card(
    'Work it out',
    h(
      'div',
      { class: 'actions' },
      hintButton,
      button('Print', () => print(), { class: 'button quiet' }),
      button('Clear', clear, { class: 'button quiet' }),
    ),
    job.element,
    hint,
    grids.length > 0 && scroller('Your grid', ...grids),
    statements,
    h(
      'p',
      { class: 'small' },
      `Tap once for a cross and twice for a tick. ${statements ? 'A statement’s tick means that it is true. ' : ''}Your marks are saved.`,
    ),
  );
}
