// Offline use, updates, installing, and what the first view downloads.

import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { serveSite } from '../../bin/server.js';
import { root } from '../../scripts/setup/shell.js';
import { FIRST } from '../support/judge.js';
import { board, cell } from './board.js';
import { SCENES } from './scenes.js';
import { becomes, downloaded, press, sees, useSite } from './site.js';

const open = useSite();
/** The headless shell cannot install an app. */
const openInWhole = useSite({ isWholeBrowser: true });

/** A copy of the site on a server of its own, opened once and fully cached. */
async function visited(t, { without, opener = open } = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'ninefold-'));
  cpSync(join(root, 'dist'), dir, { recursive: true });
  if (without) rmSync(join(dir, without));
  const { server, url } = await serveSite({ dir, base: '/ninefold/' });
  const unplug = () => server.close().closeAllConnections();
  t.after(() => {
    unplug();
    rmSync(dir, { recursive: true });
  });
  const page = await opener(t, '', { url, serviceWorkers: 'allow' });
  if (!without) await sees(page, 'It works offline.');
  return { page, url, dir, unplug };
}

const cacheNames = (page) => page.evaluate(() => caches.keys());

test('after one visit, every view works with the server gone', async (t) => {
  const { page, url, unplug } = await visited(t);
  unplug();
  await assert.rejects(fetch(url));
  for (const { address, ready, steps } of SCENES) {
    await page.goto('about:blank');
    await page.goto(url + address);
    await sees(page, ready);
    for (const step of steps) await step(page);
  }
  const keys = await page.evaluate(() => Object.keys(localStorage));
  assert.ok(keys.length > 3);
  for (const name of [...keys, ...(await cacheNames(page))]) assert.match(name, /^ninefold:/);
});

test('a file that fails to be cached is told of, and can be tried again', async (t) => {
  const without = 'icon-512.png';
  const { page, dir } = await visited(t, { without });
  const footer = page.locator('footer');
  await sees(footer, 'it will not work offline yet');
  assert.doesNotMatch(await footer.innerText(), /It works offline/);
  cpSync(join(root, 'dist', without), join(dir, without));
  await press(footer, 'Try again');
  await sees(footer, 'It works offline.');
});

test('a cache that another site deleted is filled again', async (t) => {
  const { page, url, unplug } = await visited(t);
  const deleteCaches = () =>
    page.evaluate(async () => Promise.all((await caches.keys()).map((it) => caches.delete(it))));
  await deleteCaches();
  await page.reload();
  await sees(page, 'It works offline.');
  unplug();
  await page.goto(`${url}?s=${FIRST.puzzle}`);
  await sees(page, 'rated');

  await deleteCaches();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await sees(page.locator('footer'), 'it will not work offline yet');
});

test('Chromium finds nothing in the way of installing it', async (t) => {
  const { page } = await visited(t, { opener: openInWhole });
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  assert.deepEqual([errors, JSON.parse(data).display], [[], 'standalone']);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Every test runs in a private window.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
});

test('a deployment leaves an open tab on its own build, and loses no game or draft', async (t) => {
  const { page, url, dir, unplug } = await visited(t);
  await page.evaluate(() => caches.open('a neighbour'));
  await page.goto(`${url}?s=${FIRST.puzzle}`);
  await cell(page, 1).press('1');
  await page.goto(`${url}#/lab`);
  await press(page, 'Write your own');
  await page.getByLabel('Your checker, in JavaScript').fill('// mine');

  // Every script and wasm file gets a new name, and the old ones leave the server.
  const names = 'assets/next-[name]-[hash]';
  const output = {
    assetFileNames: `${names}[extname]`,
    chunkFileNames: `${names}.js`,
    entryFileNames: `${names}.js`,
  };
  await build({
    root,
    logLevel: 'silent',
    build: { outDir: dir, emptyOutDir: true, rolldownOptions: { output } },
    worker: { rolldownOptions: { output } },
  });
  const other = await page.context().newPage();
  await other.goto(`${url}#/batch`);
  await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await sees(other, 'A new version of Ninefold is ready');
  unplug();

  /** Whether each script and wasm file that a tab has loaded is from the new build. */
  const builds = async (tab) => {
    const loaded = await tab.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const code = loaded.filter((name) => /assets\/.*\.(js|wasm)$/.test(name));
    assert.ok(code.some((name) => name.endsWith('.wasm')));
    return [...new Set(code.map((name) => name.includes('/next-')))];
  };
  await Promise.all([other.waitForEvent('load'), press(other, 'Reload')]);
  await sees(other, 'Solve many at once');
  assert.deepEqual(await builds(other), [true]);

  await page.getByRole('link', { name: 'Sudoku' }).click();
  await press(page, 'Check');
  await sees(page, 'No mistakes so far');
  assert.deepEqual(await builds(page), [false]);

  await other.close();
  await Promise.all([page.waitForEvent('load'), press(page, 'Reload')]);
  assert.equal(await board(page), `41${FIRST.puzzle.slice(2)}`);
  assert.deepEqual(await builds(page), [true]);
  await page.getByRole('link', { name: 'Lab' }).click();
  assert.equal(await page.getByLabel('Your checker, in JavaScript').inputValue(), '// mine');
  await becomes(async () => (await cacheNames(page)).length, 2);
  assert.equal((await cacheNames(page))[0], 'a neighbour');
});

for (const { address, ready, steps } of SCENES.filter((it) => it.address !== '#/sudoku')) {
  const budget = address === '#/quiz' ? 200 : 350;
  test(`${address.slice(0, 17)} can be used after ${budget} KB at most`, async (t) => {
    const files = new Set();
    const prepare = (page) =>
      page
        .context()
        .on('request', (request) =>
          files.add(new URL(request.url()).pathname.split('/project/')[1] || 'index.html'),
        );
    const page = await open(t, address, { prepare });
    await sees(page, ready);
    await (address === '#/backup' ? downloaded(page, 'Back up') : steps[0](page));
    const sizes = [...files].map((file) => gzipSync(readFileSync(join(root, 'dist', file))).length);
    const bytes = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${Math.round(bytes / 1000)} KB gzipped`);
    assert.ok(bytes <= budget * 1000, `${bytes} bytes`);
    const modules = [...files].filter((file) => file.endsWith('.wasm'));
    assert.equal(
      modules.length,
      { '#/quiz': 2, '#/bonus': 3, '#/quiz/javascript': 2, '#/author': 0 }[address] ?? 1,
    );
  });
}
