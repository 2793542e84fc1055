import { fill, h } from '../ui/dom.js';
import { card, paged, unseen } from './parts.js';
import './hypotheses.css';

/** @import { Hypotheses, Hypothesis, LogicOverview } from '../engine/logic/core.js' */

const ROWS_TO_A_PAGE = 16;
/** With more statements than this, a row says what it assumes in words. */
const MOST_COLUMNS = 12;
const LONGEST_LEVEL_HEADING = 3;

// The roles are spelled out because a phone lays the rows out as grids, which can cost a table them.

/**
 * @param {Hypothesis} row
 * @param {number} statement
 */
function truthCell({ assumed, clash }, statement) {
  const truth = assumed[statement];
  const clashes = clash.includes(statement);
  const letter = truth === undefined ? '–' : truth ? 'T' : 'F';
  return h(
    'td',
    { role: 'cell', 'data-truth': String(truth ?? 'either') },
    h('span', { class: clashes && 'clash', 'aria-hidden': 'true' }, letter),
    unseen(`${truth ?? 'either'}${clashes ? ', clashes' : ''}`),
  );
}

/**
 * @param {Hypotheses} hypotheses
 * @param {LogicOverview} overview
 */
export function hypothesesCard({ summary, rows }, { variables }) {
  const statements = variables.filter(({ quote }) => quote !== undefined);
  const columns = statements.length > MOST_COLUMNS ? [] : statements;
  const isUpright =
    columns.length > 4 && columns.some(({ name }) => name.length > LONGEST_LEVEL_HEADING);
  const head = (/** @type {import('../ui/dom.js').Child} */ content, className = '') =>
    h('th', { role: 'columnheader', scope: 'col', class: className }, content);

  /**
   * @param {Hypothesis} row
   * @param {number} index
   */
  const rowOf = (row, index) =>
    h(
      'tr',
      { role: 'row', 'data-stands': String(row.stands) },
      h('th', { role: 'rowheader', scope: 'row' }, String(index + 1)),
      ...columns.map((_, statement) => truthCell(row, statement)),
      h(
        'td',
        { role: 'cell', class: 'outcome-words' },
        columns.length === 0 && `${row.inWords} `,
        h('b', {}, row.stands ? 'Stands. ' : 'Falls. '),
        row.reason,
      ),
    );

  const body = h('tbody', { role: 'rowgroup' });
  const pager = paged('hypotheses', rows.length, ROWS_TO_A_PAGE, (from, to) =>
    fill(body, ...rows.slice(from, to).map((row, index) => rowOf(row, from + index))),
  );
  const heads = columns.map(({ name }) => head(h('span', { class: isUpright && 'upright' }, name)));
  const table = h(
    'table',
    { role: 'table', class: 'logic-hypotheses', 'aria-label': 'Hypotheses' },
    h(
      'thead',
      { role: 'rowgroup' },
      h('tr', { role: 'row' }, head(unseen('Row')), ...heads, head('Outcome', 'outcome-words')),
    ),
    body,
  );
  table.style.setProperty('--columns', String(Math.max(columns.length, 1)));
  const legend = columns.map(({ name, quote }) => h('li', {}, h('b', {}, name), ` “${quote}”`));
  const hasEither = rows.some(({ assumed }) => assumed.length < statements.length);
  const key = `T is assumed true and F false${hasEither ? ', and a dash is either' : ''}. The ringed statements clash.`;
  return card(
    'Every hypothesis',
    h('p', { class: 'logic-conclusion' }, summary),
    ...(rows.length === 0
      ? []
      : [
          columns.length > 0 && h('ul', { class: 'logic-legend' }, ...legend),
          columns.length > 0 && h('p', { class: 'small' }, key),
          pager,
          table,
        ]),
  );
}
