// How far the timer can be trusted. `docs/measuring.md` describes the trials.

import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { BROWSERS } from '../../scripts/browsers.js';
import { runInBrowser } from '../../scripts/harness.js';
import { main, Stop, say } from '../../scripts/setup/shell.js';
import { buildSite } from '../../scripts/site.js';
import { entryAddress } from '../built.js';
import { readArguments } from '../options.js';
import { judge, summarise } from './summary.js';

/** @import { Outcome, Trial } from './trials.js' */

const LOADS = /** @type {const} */ (['quiet', 'busy']);
const USAGE = `npm run bench:quiz -- [--json] [--browser ${BROWSERS.join('|')}] [--load quiet|busy] [--passes N] [--short]`;

function readOptions() {
  const text = /** @type {const} */ ({ type: 'string' });
  const options = {
    json: /** @type {const} */ ({ type: 'boolean' }),
    browser: text,
    load: text,
    passes: text,
    short: /** @type {const} */ ({ type: 'boolean' }),
  };
  const { values } = readArguments({ options }, USAGE);
  const browsers = BROWSERS.filter((name) => name === (values.browser ?? name));
  const loads = LOADS.filter((name) => name === (values.load ?? (values.short ? 'quiet' : name)));
  const passes = Number(values.passes ?? (values.short ? 2 : 10));
  const isValid = browsers.length && loads.length && Number.isInteger(passes) && passes >= 2;
  if (!isValid) throw new Stop(`usage: ${USAGE}`);
  return { asJson: values.json, browsers, loads, passes };
}

/**
 * @param {import('../../scripts/browsers.js').Browser} browser
 * @param {Trial[]} trials
 * @returns {Promise<Outcome[]>}
 */
function runTrials(browser, trials) {
  return runInBrowser(browser, 'benches/quiz/trials.js', { module: entryAddress(), trials });
}

/** Keeps every core but one spinning. */
function occupyOtherCores() {
  const length = Math.max(1, availableParallelism() - 1);
  return Array.from({ length }, () => new Worker('for (;;);', { eval: true }));
}

await main(async () => {
  const { asJson, browsers, loads, passes } = readOptions();
  await buildSite();
  const { rankingTrials, timerTrials } = await import('./plan.js');
  const trials = [...timerTrials(passes), ...rankingTrials()];
  const results = [];
  for (const browser of browsers) {
    for (const load of loads) {
      say(`${trials.length} races in ${browser}, ${load}`);
      const spinners = load === 'busy' ? occupyOtherCores() : [];
      const races = await runTrials(browser, trials);
      await Promise.all(spinners.map((spinner) => spinner.terminate()));
      const summary = summarise(races);
      const targets = judge(summary, load === 'quiet');
      results.push({ browser, load, ...summary, targets, races });
      // With --json the table is progress, and goes to standard error.
      const print = asJson ? console.error : console.log;
      print(`\n${browser}, ${load}, clock step ${summary.clockStepMs.toFixed(1)} ms`);
      for (const { trial, result, met } of targets) {
        print(`  ${met ? 'met   ' : 'MISSED'}  ${trial.padEnd(33)} ${result}`);
      }
    }
  }
  if (asJson) console.log(JSON.stringify(results));
});
