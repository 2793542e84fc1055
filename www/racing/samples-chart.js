import { h, svg } from '../ui/dom.js';
import { axisFor, ticksOn } from './axis.js';
import { poles, ratioInWords, verdictInWords } from './ratio.js';
import './samples-chart.css';

/** @import { Comparison } from '../engine/quiz/core.js' */

const PLOT = { top: 30, bottom: 118 };
/** @param {(ratio: number) => number} x */
function ticks(x) {
  return ticksOn(x).flatMap(({ at, label }, index) => [
    upright(at, index === 0 ? 'tie' : 'grid'),
    svg('text', { x: `${at}%`, y: PLOT.bottom + 17 }, label),
  ]);
}

/**
 * @param {number} at
 * @param {string} className
 * @param {number} top
 */
function upright(at, className, top = PLOT.top) {
  return svg('line', { class: className, x1: `${at}%`, x2: `${at}%`, y1: top, y2: PLOT.bottom });
}

/**
 * One row of dots for each burst, the earliest on top.
 * @param {number[][]} bursts
 * @param {(ratio: number) => number} x
 */
function dots(bursts, x) {
  const rowHeight = (PLOT.bottom - PLOT.top - 8) / bursts.length;
  return bursts.flatMap((burst, row) =>
    burst.map((ratio) =>
      svg('circle', {
        class: 'sample',
        // A wild sample is pinned to the edge, where it cannot squash the rest.
        cx: `${Math.min(99, Math.max(1, x(ratio)))}%`,
        cy: PLOT.top + 4 + (row + 0.5) * rowHeight,
        r: 2.5,
      }),
    ),
  );
}

/**
 * The samples of a race on a log axis, with their range and the visitor's guess.
 * @param {Comparison} comparison
 * @param {number} [guess]
 */
export function samplesChart(comparison, guess) {
  const { samples, low, high, verdict } = comparison;
  const x = axisFor([low, high, guess ?? 1]);
  const ratios = samples.flat();
  const count = ratios.length;
  const extremes = [Math.max(...ratios), Math.min(...ratios)].map((it) => ratioInWords(it));
  const guessed = guess === undefined ? '' : ` You guessed: ${ratioInWords(guess)}.`;
  const guessMarks =
    guess === undefined
      ? []
      : [
          upright(x(guess), 'guess-line', PLOT.top - 9),
          svg('text', { class: 'guess-label', x: `${x(guess)}%`, y: PLOT.top - 15 }, 'You'),
        ];
  return h(
    'figure',
    { class: 'samples-chart', 'data-side': verdict },
    svg(
      'svg',
      {
        role: 'img',
        height: PLOT.bottom + 24,
        'aria-label': `${count} paired samples, from ${extremes.join(' to ')}. Verdict: ${verdictInWords(comparison)}.${guessed}`,
      },
      svg('rect', { class: 'plot', width: '100%', y: PLOT.top, height: PLOT.bottom - PLOT.top }),
      svg('rect', {
        class: 'range',
        x: `${x(high)}%`,
        width: `${x(low) - x(high)}%`,
        y: PLOT.top,
        height: PLOT.bottom - PLOT.top,
      }),
      ...ticks(x),
      ...dots(samples, x),
      ...guessMarks,
    ),
    poles(),
    h(
      'figcaption',
      { class: 'small' },
      `Each of the ${count} dots is one paired timing, and each row a separate burst. The band is the range.`,
    ),
  );
}
