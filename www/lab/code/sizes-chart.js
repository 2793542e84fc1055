import { changesOfWinner, duration, overviewOf } from '../../../lib/race/wording.js';
import { thousands } from '../../../lib/words.js';
import { h, svg } from '../../ui/dom.js';

/** @import { SizeResult } from '../../../lib/race/session.js' */

const PLOT = { top: 8, bottom: 208 };
/** Percentages of the width. The time labels have a margin of their own. */
const [LEFT, RIGHT] = [5, 93];
const MIN_LABEL_GAP_PERCENT = 17;
const COLOURS = 6;
/** With the colours, these tell twelve cases apart, and the first four without colour. */
const DASHES = ['none', '7 4', '2 4', '10 3 2 3'];

/**
 * @param {number[]} values
 * @param {number} start
 * @param {number} end
 */
function logAxis(values, start, end) {
  const [from, to] = [Math.min(...values), Math.max(...values)];
  /** @param {number} value */
  return (value) => start + ((end - start) * Math.log(value / from)) / Math.log(to / from);
}

/**
 * At most six round times between two.
 * @param {number} from
 * @param {number} to
 */
function roundTimes(from, to) {
  const decades = Array.from({ length: 14 }, (_, at) => 10 ** (at - 2));
  /** @param {number[]} steps */
  const within = (steps) =>
    decades.flatMap((it) => steps.map((step) => step * it)).filter((ns) => ns >= from && ns <= to);
  const times =
    [[1], [1, 3], [1, 2, 5]].map(within).find((it) => it.length >= 3) ??
    within([1, 1.5, 2, 3, 5, 7]);
  return times.filter((_, at) => at % Math.ceil(times.length / 6) === 0);
}

/** @param {number} at The place of a case in its file. */
export function colourOf(at) {
  return `series-${at % COLOURS}`;
}

/** @param {number} at */
function strokeOf(at) {
  return { class: colourOf(at), 'stroke-dasharray': DASHES[at % DASHES.length] };
}

/**
 * Time against size, both on log scales, with each time's range and where the winner changes.
 * @param {SizeResult[]} results
 */
export function sizesChart(results) {
  // A log scale has no place for 0.
  const points = results
    .flatMap((it) => (it.size ? [{ ...it, size: it.size }] : []))
    .sort((a, b) => a.size - b.size);
  const sizes = [...new Set(points.map(({ size }) => size))];
  if (sizes.length < 2) return undefined;
  const times = points.flatMap(({ cases }) =>
    cases.flatMap(({ low, high }) => [low / 1.15, high * 1.15]),
  );
  const [across, y] = [logAxis(sizes, LEFT, RIGHT), logAxis(times, PLOT.bottom, PLOT.top)];
  const x = (/** @type {number} */ size) => `${across(size)}%`;
  const names = points[0]?.cases.map(({ name }) => name) ?? [];

  const bands = changesOfWinner(points).map(({ before, after }) =>
    svg('rect', {
      class: 'change',
      x: x(before.size),
      width: `${across(after.size) - across(before.size)}%`,
      y: PLOT.top,
      height: PLOT.bottom - PLOT.top,
    }),
  );
  const levels = roundTimes(Math.min(...times), Math.max(...times)).flatMap((ns) => [
    svg('line', { class: 'grid', x1: 0, x2: '100%', y1: y(ns), y2: y(ns) }),
    svg('text', { x: -6, y: y(ns) + 4, 'text-anchor': 'end' }, duration(ns).replace(/\.0+ /, ' ')),
  ]);
  let labelled = -Infinity;
  const labels = sizes.flatMap((size) => {
    if (across(size) - labelled < MIN_LABEL_GAP_PERCENT) return [];
    labelled = across(size);
    return [
      svg('text', { x: x(size), y: PLOT.bottom + 18, 'text-anchor': 'middle' }, thousands(size)),
    ];
  });
  const series = names.map((_, at) => {
    const line = points.flatMap(({ size, cases }) =>
      cases.slice(at, at + 1).map((time) => ({ size, ...time })),
    );
    const marks = line.flatMap(({ size, ns, low, high }, step) => {
      const next = line[step + 1];
      return [
        next && svg('line', { x1: x(size), y1: y(ns), x2: x(next.size), y2: y(next.ns) }),
        svg('line', { class: 'range', x1: x(size), x2: x(size), y1: y(low), y2: y(high) }),
        svg('circle', { cx: x(size), cy: y(ns), r: 2.5 }),
      ];
    });
    return svg('g', strokeOf(at), ...marks);
  });
  const keys = names.map((name, at) => {
    const sample = svg('g', strokeOf(at), svg('line', { x1: 0, x2: 28, y1: 5, y2: 5 }));
    return h('li', {}, svg('svg', { width: 28, height: 10, 'aria-hidden': 'true' }, sample), name);
  });

  return h(
    'figure',
    { class: 'sizes-chart' },
    h('ul', {}, ...keys),
    h(
      'div',
      {},
      svg(
        'svg',
        {
          role: 'img',
          height: PLOT.bottom + 26,
          'aria-label': `Time against size. ${overviewOf(results)}`,
        },
        ...bands,
        ...levels,
        ...labels,
        ...series,
      ),
    ),
    h(
      'figcaption',
      { class: 'small' },
      'Time a call against size, both on log scales. Lower is faster, and the upright bars are the ranges.',
      bands.length > 0 && ' The winner changes in the shaded part.',
    ),
  );
}
