import { fill, h, setAttributes } from '../ui/dom.js';
import { capitalised } from '../ui/words.js';
import { guessOutcome } from './guess.js';
import { card, paged, scroller, unseen } from './parts.js';

/** @import { LogicGroup, LogicOverview } from '../engine/logic/core.js' */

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
function valueTables(overview, groups, solution) {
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
function tablesOf(overview, solution) {
  const { groups, variables } = overview;
  const tables = [...new Set(groups.map(({ domain }) => domain))].map((shared) =>
    valueTables(
      overview,
      groups.filter(({ domain }) => domain === shared),
      solution,
    ),
  );
  const statements = variables.flatMap(({ name, quote }, variable) => {
    if (quote === undefined) return [];
    const isTrue = solution[variable] === 0;
    const mark = h('span', { 'aria-hidden': 'true' }, isTrue ? '✓ ' : '✕ ');
    const truth = h('b', { 'data-truth': String(isTrue) }, mark, String(isTrue));
    return [[name, quote, marked(overview, variable, truth)]];
  });
  const origin = /^\d+$/.test(variables.at(-1)?.name ?? '') ? 'No.' : 'From';
  return [
    tables.length > 0 && scroller('Values', ...tables),
    statements.length > 0 &&
      scroller('Statements', table([origin, 'Statement', 'Truth'], statements)),
  ];
}

/**
 * @param {LogicOverview} overview
 * @param {import('./guess.js').Guess} guess
 */
export function answerCard(overview, guess) {
  const { verdict, headline, sentence, solutions, capped } = overview;
  const tables = h('div', { class: 'stack' });
  const pager = paged('solutions', solutions.length, 1, (at) => {
    const solution = solutions[at];
    if (solution) fill(tables, ...tablesOf(overview, solution));
  });
  const key = `A value with a dotted line differs in other solutions.${capped ? ` Only ${solutions.length.toLocaleString('en')} are listed, but the verdict and those marks hold for all.` : ''}`;
  const section = card(
    'Answer',
    h('p', { class: 'logic-verdict' }, headline),
    h('p', { class: 'logic-sentence' }, sentence),
    guessOutcome(overview, guess),
    pager,
    tables,
    pager && h('p', { class: 'small' }, key),
  );
  setAttributes(section, { 'data-verdict': verdict });
  return section;
}
