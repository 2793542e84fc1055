// How each round of a pack comes out, play after play. `docs/packs.md` has the figures.

import { BROWSERS } from '../../scripts/browsers.js';
import { runInBrowser } from '../../scripts/harness.js';
import { packFolders } from '../../scripts/packs/folders.js';
import { main, Stop, say } from '../../scripts/setup/shell.js';
import { buildSite } from '../../scripts/site.js';
import { entryAddress } from '../built.js';
import { readArguments } from '../options.js';

/** @import { Play } from './plays.js' */

const USAGE = `npm run bench:packs -- [--json] [--browser ${BROWSERS.join('|')}] [--plays N] [PACK…]`;

function readOptions() {
  const text = /** @type {const} */ ({ type: 'string' });
  const options = { json: /** @type {const} */ ({ type: 'boolean' }), browser: text, plays: text };
  const { values, positionals } = readArguments({ options, allowPositionals: true }, USAGE);
  const browsers = BROWSERS.filter((name) => name === (values.browser ?? name));
  const known = packFolders().map(({ id }) => id);
  const packs = positionals.length > 0 ? positionals : known;
  const plays = Number(values.plays ?? 10);
  const isValid = browsers.length && packs.every((id) => known.includes(id)) && plays >= 1;
  if (!isValid) throw new Stop(`usage: ${USAGE}`);
  return { asJson: values.json, browsers, packs, plays };
}

/** @param {number[]} values */
function spread(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (/** @type {number} */ place) => sorted.at(place) ?? Number.NaN;
  return { least: at(0), median: at(sorted.length >> 1), most: at(-1) };
}

/** @param {Play[]} plays */
function summarise(plays) {
  return [...new Set(plays.map(({ name }) => name))].map((round) => {
    const own = plays.filter(({ name }) => name === round);
    const count = (/** @type {string} */ it) => own.filter(({ verdict }) => verdict === it).length;
    const [left, same, right, unsure] = ['left', 'same', 'right', 'unsure'].map(count);
    return {
      round,
      verdicts: { left, same, right, unsure },
      hasOppositeWinners: Boolean(left && right),
      ratio: spread(own.map(({ ratio }) => ratio)),
      seconds: spread(own.map(({ waitMs }) => waitMs / 1000)),
      warnings: [...new Set(own.flatMap(({ warnings }) => warnings))],
    };
  });
}

/** @param {ReturnType<typeof summarise>[number]} summary */
function lineFor({ round, verdicts, hasOppositeWinners, ratio, seconds }) {
  const [median, least, most] = [ratio.median, ratio.least, ratio.most].map((it) =>
    it.toPrecision(3),
  );
  const named = Object.entries(verdicts).flatMap(([name, n]) => (n ? [`${name} ${n}`] : []));
  return [
    round.padEnd(44),
    `${median} (${least}–${most})`.padEnd(24),
    `${seconds.median.toFixed(1)} s, at most ${seconds.most.toFixed(1)}`,
    named.join(', ') + (hasOppositeWinners ? '  OPPOSITE WINNERS' : ''),
  ].join('  ');
}

await main(async () => {
  const { asJson, browsers, packs, plays } = readOptions();
  await buildSite();
  const results = [];
  for (const browser of browsers) {
    say(`${plays} plays of ${packs.join(', ')} in ${browser}`);
    const plan = { module: entryAddress(), packs, plays };
    const rounds = summarise(await runInBrowser(browser, 'benches/packs/plays.js', plan));
    results.push({ browser, rounds });
    // With --json the table is progress, and goes to standard error.
    (asJson ? console.error : console.log)([browser, ...rounds.map(lineFor)].join('\n  '));
  }
  if (asJson) console.log(JSON.stringify(results));
});
