import { button, h } from '../ui/dom.js';
import { download } from '../ui/download.js';

/** @import { Order, RaceResult } from '../engine/quiz/core.js' */
/** @import { Racer } from './choices.js' */

const VERSION = 1;

/**
 * @param {Racer[]} racers
 * @param {Order} order
 * @param {RaceResult} result
 */
function record(racers, order, { pairs, standings, timings }) {
  const samples = timings.bursts.flatMap((blocks, burst) =>
    blocks.flatMap((contenders, block) =>
      racers.flatMap(({ name, language }, index) =>
        (contenders[index] ?? []).map(({ ms, operations }) => ({
          checker: name,
          language,
          burst: burst + 1,
          block: block + 1,
          ms,
          checks: operations,
        })),
      ),
    ),
  );
  return {
    version: VERSION,
    date: new Date().toISOString(),
    browser: navigator.userAgent,
    clockStepMs: timings.plan.clockStepMs,
    order,
    droppedBursts: timings.droppedBursts,
    checkers: racers.map(({ name, language, contender }, index) => ({
      name,
      language,
      ...standings[index],
      source: 'source' in contender ? contender.source : undefined,
    })),
    comparisons: pairs.map(({ comparison: { verdict, ratio, low, high } }, index) => ({
      left: 0,
      right: index + 1,
      verdict,
      ratio,
      low,
      high,
    })),
    samples,
  };
}

/**
 * Text is quoted, and kept from starting a spreadsheet formula.
 * @param {string | number} value
 */
function csvField(value) {
  if (typeof value === 'number') return value;
  return `"${value.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
}

/** @param {ReturnType<typeof record>} race */
function csv({ samples, order, clockStepMs, browser, version }) {
  const rows = samples.map((sample) => ({ ...sample, order, clockStepMs, browser, version }));
  const lines = rows.map((row) => Object.values(row).map(csvField).join(','));
  return `${[Object.keys(rows[0] ?? {}).join(','), ...lines].join('\r\n')}\r\n`;
}

/**
 * @param {Racer[]} racers
 * @param {Order} order
 * @param {RaceResult} result
 */
export function exportButtons(racers, order, result) {
  const race = record(racers, order, result);
  const json = () => JSON.stringify(race, undefined, 2);
  return h(
    'div',
    { class: 'actions' },
    button('Export JSON', () => download('ninefold-race.json', 'application/json', [json()])),
    button('Export CSV', () => download('ninefold-race.csv', 'text/csv', [csv(race)])),
  );
}
