// Race files with a known ratio, timed by Ninefold and by its peers.

import { execFile, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { deflateSync } from 'node:zlib';
import { BROWSERS } from '../../scripts/browsers.js';
import { runInBrowser } from '../../scripts/harness.js';
import { main, Stop } from '../../scripts/setup/shell.js';
import { buildSite } from '../../scripts/site.js';
import { readArguments } from '../options.js';
import { TRIALS } from './trials.js';
import { raceFileOf } from './workloads.js';

/** @import { Outcome } from './tools.js' */
/** @import { Trial } from './trials.js' */

const IDS = [...new Set(TRIALS.map(({ id }) => id))];
const USAGE = `npm run bench:race -- [--json] [--browser ${BROWSERS.join('|')}] [${IDS.join('|')}]…`;
const TOOLS = fileURLToPath(new URL('./tools.js', import.meta.url));

/** @param {Trial} trial */
async function inProcesses({ tool, races, spinners = 0, atOnce = 1 }) {
  const spin = () => spawn(process.execPath, ['--eval', 'for (;;);'], { stdio: 'ignore' });
  const busy = Array.from({ length: spinners }, spin);
  /** @type {Outcome[]} */
  const outcomes = [];
  const waiting = races.entries();
  const work = async () => {
    for (const [at, { workload, ratio, seconds = '' }] of waiting) {
      const command = [TOOLS, tool, workload, `${ratio}`, `${seconds}`];
      outcomes[at] = JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work)).finally(() => {
    for (const spinner of busy) spinner.kill();
  });
  return outcomes;
}

/**
 * @param {Trial} trial
 * @param {import('../../scripts/browsers.js').Browser} browser
 * @returns {Promise<Outcome[]>}
 */
function onPage({ races }, browser) {
  const packed = races.map(({ workload, ratio }) => deflateSync(raceFileOf(workload, ratio)));
  const addresses = packed.map((bytes) => `#/lab?race=1.${bytes.toString('base64url')}`);
  return runInBrowser(browser, 'benches/race/page.js', addresses);
}

await main(async () => {
  const options = /** @type {const} */ ({ json: { type: 'boolean' }, browser: { type: 'string' } });
  const { values, positionals } = readArguments({ options, allowPositionals: true }, USAGE);
  const browser = BROWSERS.find((name) => name === (values.browser ?? 'chromium'));
  if (!browser || !positionals.every((id) => IDS.includes(id))) throw new Stop(`usage: ${USAGE}`);
  await buildSite();
  // With --json the table is progress, and goes to standard error.
  const print = values.json ? console.error : console.log;
  const results = [];
  for (const trial of TRIALS.filter(
    ({ id }) => positionals.length === 0 || positionals.includes(id),
  )) {
    const outcomes = await (trial.tool === 'page' ? onPage(trial, browser) : inProcesses(trial));
    const { result, met } = trial.judge(outcomes);
    const tool = trial.tool === 'page' ? browser : trial.tool;
    const mark = met === undefined ? '' : met ? 'met' : 'MISSED';
    print(`${mark.padEnd(8)}${trial.title.padEnd(34)}${tool.padEnd(14)}${result}`);
    const races = trial.races.map((race, at) => ({ race, ...outcomes[at] }));
    results.push({ trial: trial.title, tool, result, met, races });
  }
  if (values.json) console.log(JSON.stringify(results));
});
