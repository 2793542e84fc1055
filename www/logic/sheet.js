// The grid of a puzzle book, for the page and for paper.

import { h } from '../ui/dom.js';
import './sheet.css';

/** @import { LogicSheet, SheetGrid } from '../engine/logic/core.js' */

/** Longer headings stand on end. */
const LONGEST_LEVEL_HEADING = 2;

/**
 * @param {SheetGrid} grid
 * @param {(cell: number) => import('../ui/dom.js').Child} contentOf
 */
function gridTable({ columns, bands }, contentOf) {
  const items = columns.flatMap(({ items }) =>
    items.map((text, at) => ({ text, isFirst: at === 0 })),
  );
  const isUpright = items.some(({ text }) => text.length > LONGEST_LEVEL_HEADING);
  const names = columns.map(({ name, items }) =>
    h('th', { scope: 'colgroup', colspan: items.length, class: 'first' }, h('span', {}, name)),
  );
  const heads = items.map(({ text, isFirst }) =>
    h(
      'th',
      { scope: 'col', class: isFirst && 'first' },
      h('span', { class: isUpright && 'upright' }, text),
    ),
  );
  const bodies = bands.map(({ axis, rows }) =>
    h(
      'tbody',
      {},
      ...rows.map((cells, row) =>
        h(
          'tr',
          {},
          h('th', { scope: 'row' }, axis.items[row]),
          ...cells.map((cell, at) =>
            h('td', { class: items[at]?.isFirst && 'first' }, contentOf(cell)),
          ),
        ),
      ),
    ),
  );
  const corner = h('td', { rowspan: 2 }, bands[0]?.axis.name);
  return h(
    'table',
    { class: 'sheet-grid' },
    h('thead', {}, h('tr', {}, corner, ...names), h('tr', {}, ...heads)),
    ...bodies,
  );
}

/**
 * @param {LogicSheet} sheet
 * @param {(cell: number) => import('../ui/dom.js').Child} contentOf
 */
export function sheetParts({ grids, statements, cells }, contentOf) {
  const items = statements.map((cell) =>
    h('li', {}, h('span', { class: 'box' }, contentOf(cell)), h('span', {}, cells[cell]?.label)),
  );
  return {
    grids: grids.map((grid) => gridTable(grid, contentOf)),
    statements: items.length > 0 && h('ul', { class: 'sheet-statements' }, ...items),
  };
}
