import { cellPeers } from '../engine/sudoku/core.js';
import { h, setAttributes } from '../ui/dom.js';
import { cellAfter, symbolOf } from './keys.js';
import './board.css';

/** @import { Status } from '../engine/sudoku/core.js' */

/**
 * Cells that a message points at.
 * @typedef {{ kind: keyof typeof FLAG_NAMES, cells: number[], other?: string }} Flags `other` is a
 * second grid, whose digits are shown small in those cells.
 */

const FLAG_NAMES = { mistake: 'wrong', open: 'differs in another solution', guess: 'a guess' };

/** @param {number} cell */
export function placeOf(cell) {
  return `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;
}

/** The 9×9 grid. It owns the selection, and reports keys that write. */
export class Board {
  selected = 0;
  #cells = Array.from({ length: 81 }, () => h('div', { role: 'gridcell' }));
  #digits = '';

  /** @param {(symbol: string) => void} onWrite */
  constructor(onWrite) {
    const rows = Array.from({ length: 9 }, (_, row) =>
      h('div', { role: 'row' }, ...this.#cells.slice(row * 9, row * 9 + 9)),
    );
    this.element = h('div', { class: 'board', role: 'grid', 'aria-label': 'Sudoku' }, ...rows);
    this.#cells.forEach((cell, index) => {
      cell.addEventListener('focus', () => this.select(index));
    });
    this.onWrite = onWrite;
  }

  /**
   * True if the key meant something to the board.
   * @param {KeyboardEvent} event
   */
  handleKey(event) {
    const target = cellAfter(event, this.selected);
    const symbol = symbolOf(event);
    if (target === undefined && symbol === undefined) return false;
    this.#cells[target ?? this.selected]?.focus();
    if (symbol !== undefined) this.onWrite(symbol);
    return true;
  }

  /** @param {number} selected */
  select(selected) {
    this.selected = selected;
    const peers = cellPeers(selected);
    const digit = this.#digits[selected];
    this.#cells.forEach((cell, index) => {
      setAttributes(cell, {
        tabindex: index === selected ? 0 : -1,
        'aria-selected': String(index === selected),
        'data-peer': peers.includes(index),
        'data-same': digit !== '.' && this.#digits[index] === digit,
      });
    });
  }

  /**
   * @param {string} givens
   * @param {Omit<Status, 'blanks'>} status
   * @param {Flags} [flags]
   */
  draw(givens, { digits, conflicts, solved }, flags) {
    this.#digits = digits;
    this.element.toggleAttribute('data-solved', solved);
    this.#cells.forEach((cell, index) => {
      const digit = digits.charAt(index).replace('.', '');
      const given = givens[index] !== '.';
      const conflict = conflicts.includes(index);
      const flag = flags?.cells.includes(index) && flags.kind;
      const other = flag && flags?.other?.[index];
      const label = [placeOf(index), digit || 'blank', given && 'given', conflict && 'conflict'];
      cell.textContent = digit;
      setAttributes(cell, {
        'data-digit': digit,
        'data-flag': flag,
        'data-other': other,
        'aria-readonly': String(given),
        'aria-invalid': String(conflict),
        'aria-label': [...label, flag && FLAG_NAMES[flag], other].filter(Boolean).join(', '),
      });
    });
    this.select(this.selected);
  }
}
