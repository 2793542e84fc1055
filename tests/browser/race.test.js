// Racing any code on the page. `tests/engines` tests the sandbox itself.

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { rustAgainstJavaScript } from '../support/manual.js';
import { BROKEN, planted } from '../support/races.js';
import { audit } from './audit.js';
import {
  becomes,
  chooseFile,
  clipboard,
  downloaded,
  PHONE,
  press,
  projectFile,
  secondTab,
  sees,
  useSite,
} from './site.js';

const open = useSite();

const linkTo = (source) => `#/lab?race=1.${deflateSync(source).toString('base64url')}`;
const editor = (page) => page.getByRole('textbox', { name: 'Race file' });
const code = async (page) =>
  (await editor(page).waitFor()) ??
  (await editor(page).locator('.cm-line').allTextContents()).join('\n');
const drafts = (page) =>
  page.evaluate(() =>
    JSON.parse(localStorage['ninefold:races'] ?? '{"drafts":[]}').drafts.map(({ title, text }) => [
      title,
      text,
    ]),
  );
const DRAFTS = { 'ninefold:races': projectFile('tests/fixtures/races-v1.json') };

test('a link runs only after a press, finds a planted gap, and exports names as text', async (t) => {
  const slow = '=<img src=x>|*é';
  const source = `console.log('it ran');\n${planted({ [slow]: 4, fast: 1 })}`;
  const page = await open(t, linkTo(source), PHONE);
  await sees(page, 'This code came in a link');
  assert.equal(await code(page), source);
  assert.equal(page.frames().length, 1);
  await press(page, 'Run');
  const { verdict, ratio } = await page
    .locator('[data-verdict]')
    .evaluate((it) => ({ ...it.dataset }));
  assert.deepEqual([verdict, Math.round(Math.log2(ratio))], ['right', -2]);
  await sees(page, `“fast” is faster. “${slow}” took`);
  assert.equal(await page.getByRole('log').innerText(), 'it ran\n');
  assert.deepEqual(
    [await page.locator('main img').count(), page.frames().length, await drafts(page)],
    [0, 1, []],
  );

  const json = JSON.parse(await downloaded(page, 'Export JSON'));
  assert.deepEqual(
    [json.version, json.source, json.results[0].comparisons[0].ratio],
    [1, source, Number(ratio)],
  );
  const [header, first] = (await downloaded(page, 'Export CSV')).split('\r\n');
  assert.equal(
    header,
    '\ufeffsize,case,ns,low,high,verdict,ratio,ratioLow,ratioHigh,browser,version',
  );
  assert.ok(first.startsWith(`,"'${slow}",`), first);
  await press(page, 'Copy as Markdown');
  assert.match(
    await clipboard(page),
    /\n\| fast \| .*\n\| =\\<img src=x\\>\\\|\\\*é \| .*slower \|\n[\s\S]* in Chrome \d+/,
  );

  await press(page, 'Measure for longer');
  await sees(page, /about (1\d|20) s to go/);
  await press(page, 'Cancel');
  await sees(page, 'Cancelled.');
  assert.deepEqual([page.frames().length, await page.locator('[data-verdict]').count()], [1, 1]);
});

test('sizes give a chart, which shows where the winner changes', async (t) => {
  const spin = (count) =>
    `let hash = size; for (let i = 0; i < ${count}; i++) hash = Math.imul(hash, 31) ^ i; return hash`;
  const source = `export const sizes = [100, 10_000];
    export const setup = ({ size }) => size;
    export const cases = { growing(size) { ${spin('size')} }, steady(size) { ${spin(1000)} } };
    export const same = () => true;`;
  const page = await open(t, linkTo(source), PHONE);
  await press(page, 'Run');
  await sees(page, 'The winner changes from “growing” to “steady” between sizes 100 and 10,000.');
  const heights = await page
    .locator('.sizes-chart circle')
    .evaluateAll((all) => all.map((it) => it.cy.baseVal.value));
  const [growingFrom, growingTo, steadyFrom, steadyTo] = heights;
  assert.ok(growingFrom > steadyFrom && growingTo < steadyTo, `${heights}`);
  assert.equal(await page.locator('.sizes-chart .range').count(), 4);
  await audit(page);
});

test('broken code gets its case and line, and the page and the draft survive', async (t) => {
  const imports = ['\nimport x from "https://example.org/x.js";', /Line 2 imports a module/];
  const differs = [
    'export const cases = { a: () => 1, b: () => 2 }',
    /“a” \(line 1\) gave 1 and “b”/,
  ];
  const tryEach = async (files) => {
    const page = await open(t, '#/lab');
    for (const [source, message] of files) {
      await editor(page).fill(source);
      assert.equal(await page.locator('.problem').count(), 0);
      await press(page, 'Run');
      await page.locator('.problem').waitFor();
      assert.match(await page.locator('.problem').innerText(), message);
    }
    await press(page, 'Go to line 3');
    assert.match(await page.evaluate(() => String(getSelection())), /bad/);
    await page.reload();
    assert.equal(await code(page), files.at(-1)[0]);
  };
  await Promise.all([
    tryEach([imports, differs, ...BROKEN.slice(0, -1)]),
    tryEach(BROKEN.slice(-1)),
  ]);
});

test('every example passes the comparison of its answers', async (t) => {
  const page = await open(t, '#/lab');
  const ids = readdirSync('www/lab/code/examples').map((file) => file.replace('.js', ''));
  assert.equal(
    (await page.getByLabel('Open').waitFor()) ?? (await code(page)),
    projectFile('www/lab/code/examples/sum.js'),
  );
  for (const id of ids) {
    await page.getByLabel('Open').selectOption(`example=${id}`);
    await becomes(() => code(page), projectFile(`www/lab/code/examples/${id}.js`));
    await press(page, 'Run');
    await sees(page, /warming up|to go/);
  }
});

test('the manual’s Rust is added as a file, and races JavaScript', async (t) => {
  const folder = rustAgainstJavaScript(t);
  const page = await open(t, '#/lab');
  await chooseFile(page, 'Add a file', 'docs/screenshot.png');
  await sees(page, 'This is a picture (.png), not a race file');
  await chooseFile(page, 'Add a file', join(folder, 'primes.js'));
  await becomes(() => page.getByLabel('Name').inputValue(), 'primes');
  await press(page, 'Run');
  await sees(page, '“primes.wasm” is not here');
  await chooseFile(page, 'Add a file', join(folder, 'primes.wasm'));
  await sees(page, 'lies beside the race');
  await press(page, 'Run');
  await page.locator('[data-verdict]').waitFor();
  assert.deepEqual((await page.locator('.case-times th').allTextContents()).sort(), [
    'JavaScript',
    'Rust',
  ]);
});

test('drafts have names, follow other tabs, can be put back, and are backed up', async (t) => {
  const page = await open(t, '#/lab', { stored: DRAFTS });
  const [saved] = await drafts(page);
  assert.deepEqual([await page.getByLabel('Name').inputValue(), await code(page)], saved);
  await page.getByLabel('Open').selectOption({ label: 'Sorting in place' });
  await page.getByLabel('Name').fill('Mine');
  await editor(page).fill('// one');
  const other = await secondTab(page);
  await editor(other).fill('// two');
  await other.getByLabel('Name').fill('Ours');
  await becomes(
    async () => [await page.getByLabel('Name').inputValue(), await code(page)],
    ['Ours', '// two'],
  );
  await page.goBack();
  await becomes(() => code(page), projectFile('www/lab/code/examples/sort.js'));
  await page.goForward();
  await press(page, 'Delete');
  assert.deepEqual(await drafts(page), [saved]);
  await press(page, 'Put it back');
  assert.deepEqual(await drafts(page), [['Ours', '// two'], saved]);
  await page.getByRole('link', { name: 'Back it up' }).click();
  assert.equal(JSON.parse(await downloaded(page, 'Back up')).stored.races.drafts.length, 2);
});

test('a link carries the code, until that is too long and the file is offered', async (t) => {
  const { address, text } = JSON.parse(projectFile('tests/fixtures/race-link-v1.json'));
  const page = await open(t, address);
  assert.equal(await code(page), text);
  await editor(page).fill('// 甲');
  await becomes(() => drafts(page), [['From a link', '// 甲']]);
  await press(page, 'Copy link');
  assert.equal(await code(await secondTab(page, await clipboard(page))), '// 甲');

  const long = `// ${randomBytes(7000).toString('base64')}`;
  await editor(page).fill(long);
  await sees(page, 'over 8,000 characters');
  assert.equal(await page.getByRole('button', { name: 'Copy link' }).count(), 0);
  assert.equal(await downloaded(page, 'Download'), long);

  for (const [hash, cause] of [
    [address.slice(0, -9), 'damaged or cut short'],
    [linkTo('\n'.repeat(249_000)), 'more than the 100,000 characters'],
    ['#/lab?draft=gone', 'not in this browser'],
  ]) {
    await page.evaluate((it) => location.assign(it), hash);
    await sees(page, cause);
    assert.equal(await code(page), '');
  }
});

test('a pair of checkers has a link', async (t) => {
  const page = await open(t, '#/lab?left=bit_map&right=nobody');
  await sees(page, 'The link names “nobody”');
  await page.getByRole('combobox', { name: 'Right' }).selectOption('string_tree');
  await page.getByRole('combobox', { name: 'Input' }).selectOption('random');
  await press(page, 'Copy link');
  const other = await secondTab(page, await clipboard(page));
  await becomes(
    () => other.locator('select').evaluateAll((all) => all.map(({ value }) => value)),
    ['bit_map', 'string_tree', 'random'],
  );
});
