// How far the timer can be trusted. `docs/measuring.md` describes the trials.

import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { BROWSERS, visit } from '../../scripts/browsers.js';
import { main, root, Stop, say } from '../../scripts/setup/shell.js';
import { buildSite, serveSite } from '../../scripts/site.js';
import { judge, summarise } from './summary.js';

/** @import { Outcome, Trial } from './trials.js' */

const LOADS = /** @type {const} */ (['quiet', 'busy']);
const USAGE = `npm run bench:quiz -- [--json] [--browser ${BROWSERS.join('|')}] [--load quiet|busy] [--passes N]`;
const SILENCE_MS = 90_000;

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        json: { type: 'boolean' },
        browser: { type: 'string' },
        load: { type: 'string' },
        passes: { type: 'string', default: '10' },
      },
    });
    const browsers = BROWSERS.filter((name) => name === (values.browser ?? name));
    const loads = LOADS.filter((name) => name === (values.load ?? name));
    const passes = Number(values.passes);
    if (browsers.length && loads.length && Number.isInteger(passes) && passes >= 2) {
      return { asJson: values.json, browsers, loads, passes };
    }
  } catch {
    // An unknown flag gets the usage too.
  }
  throw new Stop(`usage: ${USAGE}`);
}

/**
 * @param {import('../../scripts/browsers.js').Browser} browser
 * @param {Trial[]} trials
 * @returns {Promise<Outcome[]>}
 */
async function runTrials(browser, trials) {
  const manifest = JSON.parse(readFileSync(join(root, 'dist/.vite/manifest.json'), 'utf8'));
  const module = `../${manifest['www/engine/race.js'].file}`;
  /** @type {Record<string, [string, string | Buffer]>} */
  const pages = {
    '/bench/': ['text/html', '<!doctype html><script type="module" src="trials.js"></script>'],
    '/bench/trials.js': ['text/javascript', readFileSync(new URL('trials.js', import.meta.url))],
    '/bench/plan': ['application/json', JSON.stringify({ module, trials })],
  };
  const { server, url } = await serveSite({ except: '/bench/' });
  /** @type {Outcome[]} */
  const outcomes = [];
  /** @type {NodeJS.Timeout | undefined} */
  let silence;
  const finished = new Promise((resolve, reject) => {
    server.on('request', async (request, response) => {
      if (!request.url?.startsWith('/bench/')) return;
      clearTimeout(silence);
      silence = setTimeout(reject, SILENCE_MS, new Stop(`${browser} stopped answering`));
      const [type, body] = pages[request.url] ?? ['text/plain', ''];
      if (request.url === '/bench/failure') reject(new Stop(`${browser}: ${await json(request)}`));
      if (request.url === '/bench/outcome')
        outcomes.push(/** @type {Outcome} */ (await json(request)));
      response.writeHead(200, { 'content-type': type }).end(body);
      if (outcomes.length === trials.length) resolve(outcomes);
    });
  });
  try {
    return await visit(browser, `${url}bench/`, finished);
  } finally {
    clearTimeout(silence);
    server.close();
  }
}

/** Keeps every core but one spinning. */
function occupyOtherCores() {
  const length = Math.max(1, availableParallelism() - 1);
  return Array.from({ length }, () => new Worker('for (;;);', { eval: true }));
}

await main(async () => {
  const { asJson, browsers, loads, passes } = readOptions();
  buildSite();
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
