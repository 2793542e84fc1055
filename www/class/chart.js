import { missOf, verdictOfRatio } from '../engine/quiz/core.js';
import { axisFor, ticksOn } from '../racing/axis.js';
import { poles, ratioInWords } from '../racing/ratio.js';
import { h, svg } from '../ui/dom.js';
import { groupsOf } from './groups.js';

/** @import { Result, ResultRound } from '../packs/result.js' */
/** @typedef {{ ratio: number, side: string, who: string }} Dot */

const ROW = { height: 50, label: 15 };
const MOST_BROWSERS = 6;
/** Dots this near, as a percentage of the axis, are piled up. */
const PILE_WIDTH = 2.5;

/**
 * @param {Dot[]} dots
 * @param {(ratio: number) => number} x
 * @param {number} top
 */
function piles(dots, x, top) {
  const room = ROW.height - ROW.label - 8;
  return groupsOf(dots, ({ ratio }) => String(Math.round(x(ratio) / PILE_WIDTH))).flatMap(
    (pile) => {
      const step = Math.min(8, room / pile.length);
      return pile.map(({ ratio, side, who }, at) => {
        const cy = top + ROW.label + 4 + room / 2 + (at - (pile.length - 1) / 2) * step;
        const title = svg('title', {}, `${who}: ${ratioInWords(ratio)}`);
        return svg('circle', { 'data-side': side, cx: `${x(ratio)}%`, cy, r: 4 }, title);
      });
    },
  );
}

/**
 * The guesses, and under them each browser's measurements, on one log axis.
 * @param {(ResultRound & { result: Result })[]} calls
 */
export function roomChart(calls) {
  const guesses = calls.map(({ guess, result }) => ({
    ratio: guess,
    side: verdictOfRatio(guess),
    who: result.name || 'No name',
  }));
  const readings = calls.flatMap(({ guess, reading, result: { name, browser } }) =>
    reading && missOf({ guess, reading }) !== undefined
      ? [
          {
            ratio: reading.ratio,
            side: reading.verdict,
            who: `${name || 'No name'}, ${browser}`,
            kind: browser.replace(/ [\d.]+/, ''),
          },
        ]
      : [],
  );
  const kinds = groupsOf(readings, ({ kind }) => kind).sort((a, b) => b.length - a.length);
  const others = kinds.slice(MOST_BROWSERS).flat();
  const rows = [
    { label: 'Guesses', dots: guesses },
    ...kinds
      .slice(0, MOST_BROWSERS)
      .map((dots) => ({ label: `Measured in ${dots[0].kind}`, dots })),
    ...(others.length > 0 ? [{ label: 'Measured in others', dots: others }] : []),
  ];
  const x = axisFor([...guesses, ...readings].map(({ ratio }) => ratio));
  const bottom = rows.length * ROW.height;
  const ticks = ticksOn(x).flatMap(({ at, label }, index) => [
    svg('line', {
      class: index === 0 ? 'tie' : 'grid',
      x1: `${at}%`,
      x2: `${at}%`,
      y1: 0,
      y2: bottom,
    }),
    svg('text', { class: 'tick', x: `${at}%`, y: bottom + 15 }, label),
  ]);
  const drawn = rows.map(({ label, dots }, at) =>
    svg(
      'g',
      { class: at === 0 ? 'guessed' : 'timed' },
      at > 0 &&
        svg('line', { class: 'grid', x2: '100%', y1: at * ROW.height, y2: at * ROW.height }),
      svg('text', { x: 6, y: at * ROW.height + ROW.label }, label),
      ...piles(dots, x, at * ROW.height),
    ),
  );
  const label = 'The guesses and the measurements on one axis. The lines below give the counts.';
  return h(
    'figure',
    { class: 'room-chart' },
    svg(
      'svg',
      { role: 'img', height: bottom + 20, 'aria-label': label },
      svg('rect', { width: '100%', height: bottom }),
      ...ticks,
      ...drawn,
    ),
    poles(),
  );
}
