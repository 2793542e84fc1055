// The longest that the main thread is held while the page works, in Chromium.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadCore } from '../lib/core.js';
import { ensureChromium } from '../scripts/setup/chromium.js';
import { main } from '../scripts/setup/shell.js';
import { buildSite } from '../scripts/site.js';

/** @import { Page } from 'playwright-core' */

const REPEATS = 5;
const RATED = readFileSync(new URL('../tests/fixtures/rated.tsv', import.meta.url), 'utf8');
const HARDEST = /^(.{81})\t9\.0/m.exec(RATED)?.[1];

/**
 * By a plain click and a plain selector, since Playwright's roles take long tasks of their own.
 * @param {Page} page
 * @param {string} name
 */
function press(page, name) {
  return page.waitForFunction((wanted) => {
    const found = [...document.querySelectorAll('button')].find((it) => it.textContent === wanted);
    found?.click();
    return found !== undefined;
  }, name);
}

/**
 * @param {string} batch The path of a large file.
 * @returns {Record<string, { address: string, ready: string, work: (page: Page) => Promise<unknown> }>}
 */
const scenes = (batch) => ({
  'a race': {
    address: '#/quiz',
    ready: '[data-round]',
    async work(page) {
      await press(page, 'Reveal');
      await page.waitForSelector('[data-ratio]');
    },
  },
  'a batch of 500,000': {
    address: '#/batch',
    ready: 'textarea',
    async work(page) {
      await page.setInputFiles('input[type="file"]', batch);
      await page.waitForSelector('.chip');
    },
  },
  'every hint of a 9.0': {
    address: `?s=${HARDEST}`,
    ready: '.board',
    async work(page) {
      while (!(await page.$('.finish'))) {
        for (const name of ['Hint', 'Which technique?', 'Show the reasoning', 'Apply']) {
          await press(page, name);
        }
      }
    },
  },
  'a logic puzzle': {
    address: '#/logic',
    ready: 'select',
    async work(page) {
      await press(page, 'Reveal');
      await page.waitForFunction(() => document.body.textContent?.includes('cannot win both'));
    },
  },
});

/**
 * From a trace, which unlike the Long Tasks API also shows tasks under 50 ms.
 * @param {Buffer} trace
 */
function longestTaskMs(trace) {
  /** @type {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(String(trace)).traceEvents;
  const threads = events.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = events.filter(
    ({ name, pid, tid }) =>
      name === 'RunTask' && threads.some((it) => it.pid === pid && it.tid === tid),
  );
  if (tasks.length === 0) throw new Error('the trace has no tasks');
  /** @param {'dur' | 'tdur'} clock */
  const longest = (clock) =>
    Math.round(tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000);
  return { wall: longest('dur'), cpu: longest('tdur') };
}

await main(async () => {
  await buildSite();
  // Only now, since they need the npm packages.
  const { serveSite } = await import('../bin/server.js');
  const { chromium } = await import('playwright-core');
  const { PuzzleMaker } = await loadCore('sudoku');
  const folder = mkdtempSync(join(tmpdir(), 'ninefold-'));
  const batch = join(folder, 'puzzles.txt');
  writeFileSync(batch, `${PuzzleMaker.unrated(0, 1).take(2000).join('\n')}\n`.repeat(250));
  const { server, url } = await serveSite({});
  const browser = await chromium.launch({ executablePath: await ensureChromium() });
  const rows = [];
  for (const [scene, { address, ready, work }] of Object.entries(scenes(batch))) {
    const longest = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      const page = await browser.newPage();
      await page.goto(url + address);
      await page.waitForSelector(ready);
      // On few cores, a new tab and its offline copy keep the browser's other processes busy. This
      // also loads Playwright's own script, which takes a long task.
      await page.waitForFunction(
        () => navigator.serviceWorker.controller && performance.now() > 1000,
      );
      await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
      await work(page);
      await page.waitForTimeout(200);
      longest.push(longestTaskMs(await browser.stopTracing()));
      await page.close();
    }
    const [wall_ms, cpu_ms] = [longest.map(({ wall }) => wall), longest.map(({ cpu }) => cpu)].map(
      String,
    );
    rows.push({ scene, wall_ms, cpu_ms });
  }
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
  console.table(rows);
});
