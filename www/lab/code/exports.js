import { reportOf } from '../../../lib/race/conduct.js';
import { COLUMNS, overviewOf, sentenceFor, tableFor } from '../../../lib/race/wording.js';
import { thousands } from '../../../lib/words.js';
import { browserName } from '../../ui/browser-name.js';
import { copyButton } from '../../ui/copy.js';
import { csvOf } from '../../ui/csv.js';
import { button, h } from '../../ui/dom.js';
import { download } from '../../ui/download.js';

/** @import { Findings } from '../../../lib/race/conduct.js' */

/** @param {string} text */
function plain(text) {
  return text.replace(/\s/g, ' ').replace(/[\\`*_[\]<>|~&#!@$]/g, '\\$&');
}

/** @param {Findings} findings */
function markdownOf({ warnings, results }) {
  const row = (/** @type {string[]} */ cells) => `| ${cells.join(' | ')} |`;
  const sections = results.map((result) => {
    const { headline, detail } = sentenceFor(result);
    const size = result.size === null ? '' : `Size ${thousands(result.size)}: `;
    const rows = [
      COLUMNS,
      COLUMNS.map(() => '---'),
      ...tableFor(result).map((cells) => cells.map(plain)),
    ];
    return `**${plain(size + headline)}** ${plain(detail)}\n\n${rows.map(row).join('\n')}`;
  });
  const overview = results.length > 1 ? [overviewOf(results)] : [];
  const notes = [...overview, ...warnings, `Measured by Ninefold in ${browserName()}.`];
  return `${[...sections, ...notes.map(plain)].join('\n\n')}\n`;
}

/** @param {Findings} findings */
function rowsOf({ results }) {
  return results.flatMap(({ size, cases, comparisons }) =>
    cases.map(({ name, ns, low, high }, at) => {
      const pair = comparisons.find(({ right }) => right === at);
      return {
        size: size ?? undefined,
        case: name,
        ns,
        low,
        high,
        verdict: pair?.verdict,
        ratio: pair?.ratio,
        ratioLow: pair?.low,
        ratioHigh: pair?.high,
        browser: browserName(),
        version: 1,
      };
    }),
  );
}

/**
 * @param {Findings} findings
 * @param {string} source
 */
export function exportButtons(findings, source) {
  const conditions = { date: new Date().toISOString(), browser: navigator.userAgent, source };
  const json = () => JSON.stringify({ ...reportOf(findings), ...conditions }, undefined, 2);
  const quiet = { class: 'button quiet' };
  return h(
    'div',
    { class: 'actions' },
    copyButton('Copy as Markdown', () => markdownOf(findings), quiet.class),
    button(
      'Export JSON',
      () => download('ninefold-race.json', 'application/json', [json()]),
      quiet,
    ),
    // The mark tells a spreadsheet that the names are in UTF-8.
    button(
      'Export CSV',
      () => download('ninefold-race.csv', 'text/csv', ['\ufeff', csvOf(rowsOf(findings))]),
      quiet,
    ),
  );
}
