import { cellPeers } from '../engine/sudoku/core.js';
import { fill, h, setAttributes, svg } from '../ui/dom.js';
import { drawCell } from './cell.js';
import { overlayOf } from './overlay.js';
import { Selection } from './selection.js';
import './board.css';
import './marks.css';

/** @param {string} side */
function ruler(side) {
  const numbers = Array.from('123456789', (number) => h('span', {}, number));
  return h('div', { class: `ruler ${side}`, 'aria-hidden': 'true' }, ...numbers);
}

/** The 9×9 grid. It owns the selection. */
export class Board {
  selection = new Selection(() => this.#highlight());
  #cells = Array.from({ length: 81 }, (_, cell) =>
    h('div', { role: 'gridcell', style: `--wave: ${Math.floor(cell / 9) + (cell % 9)}` }),
  );
  #overlay = svg('svg', { class: 'overlay', viewBox: '0 0 27 27', 'aria-hidden': 'true' });
  #digits = '';
  /** @type {number | undefined} */
  #lit;

  constructor() {
    const rows = Array.from({ length: 9 }, (_, row) =>
      h('div', { role: 'row' }, ...this.#cells.slice(row * 9, row * 9 + 9)),
    );
    const naming = { 'aria-label': 'Sudoku', 'aria-multiselectable': 'true' };
    this.grid = h('div', { class: 'board', role: 'grid', ...naming }, ...rows);
    this.element = h(
      'div',
      { class: 'board-frame' },
      this.grid,
      this.#overlay,
      ruler('top'),
      ruler('side'),
    );
    this.selection.followPointer(this.grid);
    this.grid.addEventListener('pointerdown', () => this.focus({ preventScroll: true }));
    // The selection decides which cell has the focus, and a press may have just deselected its own.
    this.grid.addEventListener('mousedown', (event) => event.preventDefault());
    this.#cells.forEach((cell, index) => {
      cell.addEventListener('focus', () => {
        if (index !== this.selection.cursor) this.selection.set(index);
      });
    });
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#cells[this.selection.cursor]?.focus(options);
  }

  /** @param {import('./cell.js').Picture} picture */
  draw(picture) {
    this.#digits = picture.digits;
    this.#lit = picture.lit;
    setAttributes(this.element, {
      'data-solved': !picture.digits.includes('.') && !picture.conflicts?.length,
      'data-candidates': picture.candidates !== undefined,
      'data-teaching': picture.area !== undefined && !picture.isAsking,
    });
    this.#cells.forEach((cell, index) => {
      drawCell(cell, index, picture);
    });
    fill(this.#overlay, ...overlayOf(picture));
    this.#highlight();
  }

  #highlight() {
    const { cells, cursor } = this.selection;
    const peers = cells.size === 1 ? cellPeers(cursor) : undefined;
    const digit =
      this.#lit?.toString() ?? (peers && this.#digits[cursor] !== '.' && this.#digits[cursor]);
    this.#cells.forEach((cell, index) => {
      setAttributes(cell, {
        tabindex: index === cursor ? 0 : -1,
        'aria-selected': String(cells.has(index)),
        'data-peer': !this.#lit && peers?.includes(index),
        'data-same': this.#digits[index] === digit,
      });
    });
    for (const mark of this.grid.querySelectorAll('[data-mark]')) {
      mark.toggleAttribute('data-same', mark.getAttribute('data-mark') === digit);
    }
  }
}
