import { button, h } from '../ui/dom.js';
import { download } from '../ui/download.js';

/** @import { Order, Report } from '../engine/quiz/core.js' */
/** @import { Entry } from './fields.js' */

const VERSION = 1;

/**
 * @param {Entry[]} entries
 * @param {Order} order
 * @param {Report} report
 */
function record(entries, order, { pairs, standings, timings }) {
  const samples = timings.bursts.flatMap((blocks, burst) =>
    blocks.flatMap((contenders, block) =>
      entries.flatMap(({ name, language }, index) =>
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
    checkers: entries.map(({ name, language, contender }, index) => ({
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
 * @param {Entry[]} entries
 * @param {Order} order
 * @param {Report} report
 */
export function exportButtons(entries, order, report) {
  const race = record(entries, order, report);
  const json = () => JSON.stringify(race, undefined, 2);
  return h(
    'div',
    { class: 'actions' },
    button('Export JSON', () => download('ninefold-race.json', 'application/json', [json()])),
    button('Export CSV', () => download('ninefold-race.csv', 'text/csv', [csv(race)])),
  );
}
