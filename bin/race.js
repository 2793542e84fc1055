import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MOST_SECONDS, reportOf } from '../lib/race/conduct.js';
import { MOST_CHARACTERS } from '../lib/race/source.js';
import { COLUMNS, overviewOf, sentenceFor, tableFor } from '../lib/race/wording.js';
import { figure, thousands } from '../lib/words.js';
import { raceInWorker } from './race/thread.js';
import { complain, harmless, note, Refusal, STATUS, tell } from './status.js';
import { readTextFile } from './text-file.js';

/** @import { Findings } from '../lib/race/conduct.js' */

/** The answers differ, or the case that was expected to win is beaten. */
const FAILED = STATUS.noSingleAnswer;

/** @param {string | undefined} text */
function secondsIn(text) {
  if (text === undefined) return undefined;
  const seconds = /^\d+(\.\d+)?$/.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new Refusal(`--seconds takes a number above 0 and up to ${MOST_SECONDS}, not "${text}".`);
}

/** @param {string[][]} rows */
function aligned(rows) {
  const width = (/** @type {number} */ column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(width(column))).join('   ')}`.trimEnd(),
  );
}

/** @param {Findings} findings */
function printTables({ warnings, results }) {
  const parts = results.map((result) => {
    const { headline, detail } = sentenceFor(result);
    const size = result.size === null ? '' : `Size ${thousands(result.size)}: `;
    return [
      `${size}${headline} ${detail}`,
      '',
      ...aligned([COLUMNS, ...tableFor(result).map((row) => row.map(harmless))]),
    ];
  });
  if (results.length > 1) parts.push([overviewOf(results)]);
  console.log(parts.map((lines) => lines.map(harmless).join('\n')).join('\n\n'));
  for (const warning of warnings) tell(warning);
}

/** One line that rewrites itself on a terminal. A log gets only the first estimate for each size. */
function progressLine() {
  const { stderr } = process;
  let told = '';
  return (/** @type {string} */ words) => {
    if (stderr.isTTY) return void stderr.write(`\r\x1b[K${words}`);
    const stage = words.replace(/\d+ s /, '');
    if (stage !== told && words.endsWith('to go')) tell(words);
    told = stage;
  };
}

/**
 * Only a verdict can fail the gate, so noise does not.
 * @param {Findings} findings
 * @param {string} expected
 */
function checkExpected({ results }, expected) {
  for (const { size, cases, fromExpected } of results) {
    for (const { right, verdict, ratio } of fromExpected) {
      if (verdict !== 'right') continue;
      const place = size === null ? '' : ` at size ${thousands(size)}`;
      tell(
        `“${cases[right]?.name}” beats “${expected}”${place}: it is ${figure(1 / ratio)}× as fast.`,
      );
      note(FAILED);
    }
  }
}

/**
 * @param {string | undefined} file None, or `-`, means standard input.
 * @param {{ json?: boolean, seconds?: string, expect?: string }} options
 */
export async function race(file = '-', { json = false, seconds: length, expect } = {}) {
  const seconds = secondsIn(length);
  const read = await readTextFile(file, MOST_CHARACTERS, 'Type or paste a race file, then Ctrl+D.');
  if (!read) return;
  const url = pathToFileURL(resolve(file === '-' ? 'standard input.js' : file)).href;
  const show = progressLine();
  try {
    const findings = await raceInWorker(
      { url, source: read.text },
      { seconds, expected: expect, onProgress: (_, words) => show(words) },
      (line) => console.error(harmless(line)),
    ).finally(() => show(''));
    if (json) console.log(JSON.stringify(reportOf(findings)));
    else printTables(findings);
    if (expect !== undefined) checkExpected(findings, expect);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error.name !== 'AnswersDiffer') return complain(`${read.name}: ${error.message}`);
    tell(`${read.name}: ${error.message}`);
    if (json) console.log(JSON.stringify(reportOf({ warnings: [error.message], results: [] })));
    note(FAILED);
  }
}
