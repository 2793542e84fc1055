import { h, setAttributes } from '../ui/dom.js';
import { scroller } from './parts.js';
import './grid.css';

/** @import { LogicOverview, LogicStep } from '../engine/logic/core.js' */

/** More would take longer to draw than anyone would spend reading them. */
const MOST_CELLS = 600;
/** Longer headings stand on end. */
const LONGEST_LEVEL_HEADING = 3;

/**
 * The values that each variable has left after some steps.
 * @param {LogicOverview} overview
 * @param {LogicStep[]} steps
 */
function valuesLeft({ variables, domains }, steps) {
  const left = variables.map(({ domain }) => [...(domains[domain]?.values.keys() ?? [])]);
  for (const { variable, values } of steps.flatMap(({ found, crossed }) => [
    ...found,
    ...crossed,
  ])) {
    const before = left[variable];
    if (before) left[variable] = before.filter((value) => values.includes(value));
  }
  return left;
}

/**
 * One cell of the grid, or one statement's mark.
 * @param {HTMLElement} element
 * @param {(left: number[][]) => 'yes' | 'no' | 'open' | 'true' | 'false'} stateIn
 * @param {(step: LogicStep) => boolean} isNamedBy A step may spell out what crosses had already left.
 */
function marker(element, stateIn, isNamedBy = () => false) {
  const sign = h('span', { class: 'logic-sign', role: 'img' });
  element.append(sign);
  /**
   * @param {number[][]} before
   * @param {number[][]} after
   * @param {LogicStep | undefined} step
   */
  return (before, after, step) => {
    const state = stateIn(after);
    element.classList.toggle('new', state !== stateIn(before) || (!!step && isNamedBy(step)));
    if (sign.dataset.sign !== state)
      setAttributes(sign, { 'data-sign': state, 'aria-label': state });
  };
}

/**
 * The logic grid and the statements' marks, as they stand after any step.
 * @param {LogicOverview} overview
 * @param {LogicStep[]} steps
 */
export function logicGrid(overview, steps) {
  const { groups, domains, variables } = overview;
  /** @type {ReturnType<typeof marker>[]} */
  const markers = [];
  const valuesOf = (/** @type {number} */ domain) => domains[domain]?.values ?? [];
  const cells = groups.reduce(
    (sum, { members, domain }) => sum + members.length * valuesOf(domain).length,
    0,
  );

  /**
   * @param {number} variable
   * @param {number} value
   */
  function cell(variable, value) {
    const element = h('td');
    markers.push(
      marker(
        element,
        (left) => {
          if (!left[variable]?.includes(value)) return 'no';
          return left[variable].length === 1 ? 'yes' : 'open';
        },
        ({ found }) =>
          found.some((it) => it.variable === variable && String(it.values) === String(value)),
      ),
    );
    return element;
  }

  const blocks = (cells > MOST_CELLS ? [] : groups).map(({ name, members, domain }) => {
    const values = valuesOf(domain);
    const isUpright = values.some((text) => text.length > LONGEST_LEVEL_HEADING);
    const heads = values.map((text) =>
      h('th', { scope: 'col' }, h('span', { class: isUpright && 'upright' }, text)),
    );
    const rows = members.map((member) =>
      h(
        'tr',
        {},
        h('th', { scope: 'row' }, variables[member]?.name),
        ...values.map((_, value) => cell(member, value)),
      ),
    );
    const corner = h('td', { class: 'corner' }, name);
    return h(
      'table',
      { class: 'logic-block' },
      h('thead', {}, h('tr', {}, corner, ...heads)),
      h('tbody', {}, ...rows),
    );
  });

  const statements = variables.flatMap(({ name, quote }, variable) => {
    if (quote === undefined) return [];
    const element = h('li', {}, `${name} `);
    markers.push(
      marker(element, (left) => {
        if (left[variable]?.length !== 1) return 'open';
        return left[variable][0] === 0 ? 'true' : 'false';
      }),
    );
    return [element];
  });

  return {
    element: h(
      'div',
      { class: 'logic-grid stack' },
      blocks.length > 0 && scroller('Logic grid', ...blocks),
      cells > MOST_CELLS && h('p', { class: 'small' }, 'This puzzle’s grid is too large to draw.'),
      statements.length > 0 &&
        h('ul', { class: 'logic-marks', 'aria-label': 'Statements so far' }, ...statements),
    ),
    /** @param {number} step Counted from 0. */
    show(step) {
      const before = valuesLeft(overview, steps.slice(0, step));
      const after = valuesLeft(overview, steps.slice(0, step + 1));
      for (const update of markers) update(before, after, steps[step]);
    },
  };
}
