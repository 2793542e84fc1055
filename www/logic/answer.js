import { capitalised, thousands } from '../../lib/words.js';
import { fill, h, setAttributes } from '../ui/dom.js';
import { guessOutcome } from './guess.js';
import { card, paged, scroller, unseen } from './parts.js';

/** @import { LogicGroup, LogicOverview, LogicReading } from '../engine/logic/core.js' */

const STATEMENTS_TO_A_PAGE = 16;

/**
 * @param {string[]} heads
 * @param {import('../ui/dom.js').Child[][]} rows The first cell of each is its heading.
 */
function table(heads, rows) {
  const row = (/** @type {import('../ui/dom.js').Child[]} */ [first, ...cells]) =>
    h('tr', {}, h('th', { scope: 'row' }, first), ...cells.map((cell) => h('td', {}, cell)));
  return h(
    'table',
    { class: 'logic-table' },
    h(
      'thead',
      {},
      h('tr', {}, ...heads.map((head) => h('th', { scope: 'col' }, capitalised(head)))),
    ),
    h('tbody', {}, ...rows.map(row)),
  );
}

/**
 * A value, marked if other solutions give another.
 * @param {LogicOverview} overview
 * @param {number} variable
 * @param {import('../ui/dom.js').Child} content
 */
function marked({ possible }, variable, content) {
  const varies = (possible[variable]?.length ?? 0) > 1;
  return h('span', { class: varies && 'logic-varies' }, content, varies && unseen(' (varies)'));
}

/**
 * Groups that share out one list make one table, with a row for each of its values.
 * @param {LogicOverview} overview
 * @param {LogicGroup[]} groups Over one list.
 * @param {number[]} solution
 */
function valueTable(overview, groups, solution) {
  const { name = '', values = [] } = overview.domains[groups[0]?.domain ?? 0] ?? {};
  const nameOf = (/** @type {number} */ variable) => overview.variables[variable]?.name;
  if (groups.length > 1 && groups.every(({ distinct }) => distinct)) {
    const rows = values.map((text, value) => {
      const holders = groups.map(({ members }) =>
        members.find((member) => solution[member] === value),
      );
      return [
        text,
        ...holders.map((it) => (it === undefined ? '' : marked(overview, it, nameOf(it)))),
      ];
    });
    return table([name, ...groups.map((group) => group.name)], rows);
  }
  const members = groups.flatMap((group) => group.members);
  const rows = members.map((it) => [nameOf(it), marked(overview, it, values[solution[it] ?? 0])]);
  return table([(groups.length === 1 && groups[0]?.name) || 'unknown', name], rows);
}

/**
 * @param {LogicOverview} overview
 * @param {number[]} solution
 */
function valuesOf(overview, solution) {
  const { groups } = overview;
  const lists = [...new Set(groups.map(({ domain }) => domain))];
  const over = (/** @type {number} */ list) => groups.filter(({ domain }) => domain === list);
  return (
    lists.length > 0 &&
    scroller('Values', ...lists.map((list) => valueTable(overview, over(list), solution)))
  );
}

/**
 * @param {LogicOverview} overview
 * @param {number[]} solution
 * @param {number[]} statements Their variables.
 */
function truthsOf(overview, solution, statements) {
  const rows = statements.map((variable) => {
    const { name, quote } = overview.variables[variable] ?? {};
    const truth = String(solution[variable] === 0);
    const sign = h('span', { class: 'logic-sign', 'data-sign': truth });
    return [name, quote, marked(overview, variable, h('b', { 'data-truth': truth }, sign, truth))];
  });
  const origin = /^\d+$/.test(overview.variables.at(-1)?.name ?? '') ? 'No.' : 'From';
  return rows.length > 0 && scroller('Statements', table([origin, 'Statement', 'Truth'], rows));
}

/** @param {LogicReading} reading */
function caution({ sentences, notes }) {
  const stories = sentences.filter(({ role }) => role === 'story').length;
  const doubts = [
    stories > 0 && `${stories === 1 ? 'one sentence was' : `${stories} sentences were`} not used`,
    notes.length > 0 && 'there is a note under the puzzle',
  ].filter(Boolean);
  const because = doubts.length > 0 ? `: ${doubts.join(', and ')}` : '';
  return h('p', { class: 'small' }, `Check “Read as” below${because}.`);
}

/**
 * @param {LogicOverview} overview
 * @param {import('./guess.js').Guess} guess
 * @param {LogicReading} [reading] If it is the visitor's own text.
 */
export function answerCard(overview, guess, reading) {
  const { verdict, headline, sentence, solutions, capped } = overview;
  const tables = h('div', { class: 'stack' });
  const statements = overview.variables.flatMap(({ quote }, at) =>
    quote === undefined ? [] : [at],
  );
  /** @type {number[] | undefined} */
  let solution;
  /** @type {number[]} */
  let shown = [];
  function draw() {
    if (solution) fill(tables, valuesOf(overview, solution), truthsOf(overview, solution, shown));
  }
  const statementPager = paged(
    'statements',
    statements.length,
    STATEMENTS_TO_A_PAGE,
    (from, to) => {
      shown = statements.slice(from, to);
      draw();
    },
  );
  const pager = paged('solutions', solutions.length, 1, (at) => {
    solution = solutions[at];
    draw();
  });
  const key = `A value with a dotted line differs in other solutions.${capped ? ` Only ${thousands(solutions.length)} are listed, but the verdict and those marks hold for all.` : ''}`;
  const section = card(
    'Answer',
    h('p', { class: 'logic-verdict' }, headline),
    h('p', { class: 'logic-sentence' }, sentence),
    reading?.isPrinted && caution(reading),
    guessOutcome(overview, guess),
    pager,
    tables,
    solution && statementPager,
    pager && h('p', { class: 'small' }, key),
  );
  setAttributes(section, { 'data-verdict': verdict });
  return section;
}
