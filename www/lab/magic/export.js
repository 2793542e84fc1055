import { csvOf } from '../../ui/csv.js';
import { button, h } from '../../ui/dom.js';
import { download } from '../../ui/download.js';

/** @import { Order } from '../../engine/quiz/core.js' */
/** @import { RaceResult } from '../../engine/quiz/race.js' */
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
          side: index === 0 ? 'left' : 'right',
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

/** @param {ReturnType<typeof record>} race */
function csv({ samples, order, clockStepMs, browser, version }) {
  // A new column goes last, so that the others keep their places.
  return csvOf(
    samples.map(({ side, ...sample }) => ({
      ...sample,
      order,
      clockStepMs,
      browser,
      version,
      side,
    })),
  );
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
