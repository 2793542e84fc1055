import {
  duration,
  durationRange,
  overviewOf,
  rowsFor,
  sentenceFor,
} from '../../../lib/race/wording.js';
import { thousands } from '../../../lib/words.js';
import { browserName } from '../../ui/browser-name.js';
import { button, h } from '../../ui/dom.js';
import { exportButtons } from './exports.js';
import { colourOf, sizesChart } from './sizes-chart.js';

/** @import { SizeResult } from '../../../lib/race/session.js' */

export const LONGER_SECONDS = 20;

/**
 * The cases from fastest to slowest, as bars from zero with their ranges.
 * @param {SizeResult} result
 */
function timesTable(result) {
  const longest = Math.max(...result.cases.map(({ high }) => high));
  const along = (/** @type {number} */ ns) => `${(100 * ns) / longest}%`;
  const rows = rowsFor(result).map((row, at) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, row.name),
      h(
        'td',
        {},
        h('strong', {}, duration(row.ns)),
        h('span', { class: 'small' }, ` ${durationRange(row)}`),
      ),
      h(
        'td',
        { class: 'bar' },
        h('div', {
          class: colourOf(result.cases.findIndex(({ name }) => name === row.name)),
          style: `--ns: ${along(row.ns)}; --low: ${along(row.low)}; --high: ${along(row.high)}`,
        }),
        at > 0 && h('span', { class: 'small' }, row.against),
      ),
    ),
  );
  return h(
    'table',
    { class: 'ranking case-times' },
    h('caption', { class: 'unseen' }, 'Time a call, with its range'),
    ...rows,
  );
}

/**
 * @param {SizeResult} result
 * @param {boolean} isOneOfMany
 */
function sizeSection(result, isOneOfMany) {
  const { headline, detail } = sentenceFor(result);
  const [first] = result.comparisons;
  return h(
    'section',
    { class: 'size-result stack', 'data-verdict': first?.verdict, 'data-ratio': first?.ratio },
    result.size !== null && h('h4', { class: 'eyebrow' }, `Size ${thousands(result.size)}`),
    h('p', {}, h('strong', { class: !isOneOfMany && 'race-verdict' }, headline), ` ${detail}`),
    timesTable(result),
  );
}

/**
 * @param {import('../../../lib/race/conduct.js').Findings} findings
 * @param {string} source
 * @param {() => void} onLonger
 */
export function resultCard(findings, source, onLonger) {
  const { warnings, results } = findings;
  const hasSizes = results.length > 1;
  return h(
    'section',
    { class: 'race-result card stack' },
    h('h3', { class: 'eyebrow' }, `Measured in ${browserName()}`),
    hasSizes && h('p', {}, h('strong', { class: 'race-verdict' }, overviewOf(results))),
    hasSizes && sizesChart(results),
    ...results.map((result) => sizeSection(result, hasSizes)),
    ...warnings.map((warning) => h('p', { class: 'race-warning small' }, warning)),
    h(
      'div',
      { class: 'actions' },
      button('Measure for longer', onLonger),
      h(
        'span',
        { class: 'small' },
        `${LONGER_SECONDS} s${hasSizes ? ' a size' : ''}, to show a gap as small as 2%`,
      ),
    ),
    exportButtons(findings, source),
  );
}
