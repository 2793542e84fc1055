import { inspectSquare } from '../engine/quiz/core.js';
import { explain } from '../racing/square.js';
import { button, fill, h, setAttributes } from '../ui/dom.js';

const EXAMPLE = '834159672';
/** Where each of the eight sums sits around the square, as grid row / column. */
const SUM_PLACES = ['1 / 5', '2 / 5', '3 / 5', '4 / 2', '4 / 3', '4 / 4', '4 / 5', '4 / 1'];
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 };

/** A 3×3 square to type into, with its eight sums and why it is or is not magic. */
export function typableSquare() {
  let digits = Array.from(EXAMPLE, Number);
  const cells = digits.map((_, index) => {
    const [row, column] = [Math.floor(index / 3) + 1, (index % 3) + 1];
    const cell = h('input', {
      inputmode: 'numeric',
      autocomplete: 'off',
      'aria-label': `Row ${row}, column ${column}`,
      style: `grid-area: ${row} / ${column + 1}`,
    });
    cell.addEventListener('focus', () => cell.select());
    cell.addEventListener('click', () => cell.select());
    cell.addEventListener('input', () => type(index, cell.value));
    cell.addEventListener('keydown', (event) => {
      const step = event.key === 'Backspace' && !cell.value ? -1 : ARROWS[event.key];
      if (step === undefined) return;
      event.preventDefault();
      cells[index + step]?.focus();
    });
    return cell;
  });
  const sums = SUM_PLACES.map((place) =>
    h('span', { class: 'sum', role: 'img', style: `grid-area: ${place}` }),
  );
  const finding = h('p', { class: 'finding', role: 'status' });

  /**
   * @param {number} index
   * @param {string} text One keystroke, or a pasted run of digits that fills on from this cell.
   */
  function type(index, text) {
    const typed = [...text.normalize('NFKC').replace(/\s/g, '')];
    const stray = typed.find((character) => !/[1-9]/.test(character));
    if (stray) {
      draw([`“${stray}” does not fit.`, 'Each cell takes one digit from 1 to 9.']);
      cells[index]?.select();
      return;
    }
    const entered = typed.length ? typed.map(Number).slice(0, 9 - index) : [0];
    digits.splice(index, entered.length, ...entered);
    draw();
    const next = cells[Math.min(index + typed.length, 8)];
    next?.focus();
    next?.select();
  }

  /** @param {[string, string]} [complaint] */
  function draw(complaint) {
    const inspection = inspectSquare(Uint8Array.from(digits));
    cells.forEach((cell, index) => {
      const digit = digits[index] ?? 0;
      cell.value = digit ? String(digit) : '';
      cell.setAttribute('aria-invalid', String(inspection.repeated.includes(digit)));
    });
    inspection.lines.forEach(({ name, sum, finding }, index) => {
      const label = /** @type {HTMLElement} */ (sums[index]);
      label.textContent = String(sum);
      setAttributes(label, { 'data-finding': finding, 'aria-label': `${name}: ${sum}` });
    });
    const [headline, reasons] = complaint ?? explain(inspection);
    finding.dataset.finding = complaint ? 'wrong' : inspection.finding;
    fill(finding, h('strong', {}, headline), ` ${reasons}`);
  }

  function reset() {
    digits = Array.from(EXAMPLE, Number);
    draw();
  }

  draw();
  return h(
    'div',
    { class: 'try-square card' },
    h(
      'div',
      { class: 'card-head' },
      h('h2', { class: 'eyebrow' }, 'Type over a digit'),
      button('Reset', reset, { class: 'button quiet' }),
    ),
    h(
      'div',
      { class: 'square', role: 'group', 'aria-label': 'A square to try' },
      ...cells,
      ...sums,
    ),
    finding,
  );
}
