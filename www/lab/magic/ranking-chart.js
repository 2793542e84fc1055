import { figure } from '../../../lib/words.js';
import { h } from '../../ui/dom.js';

/** @import { Standing } from '../../engine/timer/module.js' */

/** The axis starts this factor below the quickest time, so that every bar shows. */
const HEADROOM = 1.4;

/**
 * Checkers from fastest to slowest, as a table whose rows hold bars and ranges on a log scale.
 * @param {import('./choices.js').Racer[]} racers
 * @param {Standing[]} standings
 */
export function rankingChart(racers, standings) {
  const ranked = racers
    .map((racer, index) => ({ ...racer, .../** @type {Standing} */ (standings[index]) }))
    .sort((a, b) => a.ns - b.ns);
  const from = Math.min(...standings.map(({ low }) => low)) / HEADROOM;
  const to = Math.max(...standings.map(({ high }) => high));
  /** @param {number} ns */
  const along = (ns) => `${(100 * Math.log(ns / from)) / Math.log(to / from)}%`;
  const floor = ranked.find(({ name }) => name === 'empty');
  const mixed = racers.some(({ language }) => language !== 'Rust');

  const rows = ranked.map(({ name, language, ns, low, high }) =>
    h(
      'tr',
      { 'data-language': language, 'data-floor': name === floor?.name },
      h('th', { scope: 'row' }, name, mixed && h('span', { class: 'small' }, ` ${language}`)),
      h(
        'td',
        { class: 'bar', 'aria-hidden': 'true' },
        h('div', { style: `--ns: ${along(ns)}; --low: ${along(low)}; --high: ${along(high)}` }),
      ),
      h(
        'td',
        {},
        h('strong', {}, `${figure(ns)} ns`),
        h('span', { class: 'small' }, ` ${figure(low)}–${figure(high)}`),
      ),
    ),
  );
  return h(
    'table',
    { class: 'ranking', style: floor && `--floor: ${along(floor.ns)}` },
    h(
      'caption',
      { class: 'small' },
      'Nanoseconds a check, with the range, on a log scale. Shorter is faster.',
      floor && ' The upright line is the floor: the empty loop, which checks nothing.',
    ),
    ...rows,
  );
}
