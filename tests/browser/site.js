import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { chromium } from 'playwright-core';
import { serveSite } from '../../bin/server.js';
import { ensureChromium, findHeadlessShell } from '../../scripts/setup/chromium.js';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export function projectFile(path) {
  return readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
}

/** A checker's source as the page shows it. */
export function checkerSource(id) {
  return projectFile(`src/magic/checkers/${id}.rs`).replace(/^use super::helpers::\*;\s+/, '');
}

/** Serves the built site under a sub-path for one test file, and returns a way to open it. */
export function useSite({ isWholeBrowser = false } = {}) {
  let site;
  let browser;
  before(async () => {
    site = await serveSite({ base: '/some/project/' });
    const shell = isWholeBrowser ? undefined : findHeadlessShell();
    browser = await chromium.launch({ executablePath: shell ?? (await ensureChromium()) });
  });
  after(async () => {
    await browser?.close();
    site?.server.close();
  });

  /** The test fails if the page throws, or asks for anything outside the site. */
  return async function open(
    t,
    address = '',
    { prepare, stored = {}, url = site.url, ...options } = {},
  ) {
    const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
    const context = await browser.newContext({
      reducedMotion: 'reduce',
      // What one serves cannot be intercepted. `offline.test.js` lets it run.
      serviceWorkers: 'block',
      permissions: ['clipboard-read', 'clipboard-write'],
      storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
      ...options,
    });
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => {
      if (!request.url().startsWith(url) && !request.url().startsWith('blob:'))
        faults.push(request.url());
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(url + address);
    return page;
  };
}

/** Options for `open` that run a script before the site's own. */
export const running = (script) => ({ prepare: (page) => page.addInitScript(script) });

export function blockStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('denied', 'SecurityError');
    },
  });
}

/** Another tab of the same browser, by default on the same address. */
export async function secondTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address === undefined ? page.url() : new URL(address, page.url()).href);
  return tab;
}

/** Polls until a value is as expected, and fails with the last one if it never is. */
export async function becomes(read, expected) {
  // The value that matched is the one judged: a second look may find that it has moved on.
  let value = await read();
  for (let tries = 0; tries < 600 && !isDeepStrictEqual(value, expected); tries++) {
    await setTimeout(25);
    value = await read();
  }
  assert.deepEqual(value, expected);
}

export function closing(worker) {
  return worker.waitForEvent('close', { timeout: 30_000 });
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

export async function chooseFile(page, button, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles(file);
}

export function press(scope, name) {
  return scope.getByRole('button', { name, exact: true }).click();
}

export function sees(scope, text) {
  return scope.getByText(text).first().waitFor();
}

export function clipboard(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function assertFitsWidth(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} px wide`);
}

/** Runs a script in every engine worker before the site's own code. */
export function prependToWorker(page, script, options) {
  return page.route(
    '**/worker-*.js',
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `${script};\n${await response.text()}` });
    },
    options,
  );
}

/** Each worker starts, and then never returns from its first job. */
export function hangWorkers(page) {
  return prependToWorker(
    page,
    'let calls = 0; addEventListener("message", () => { while (++calls > 1); })',
  );
}
