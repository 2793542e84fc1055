import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit } from './audit.js';
import {
  assertFitsWidth,
  checkerSource,
  closing,
  downloaded,
  PHONE,
  press,
  projectFile,
  sees,
  useSite,
} from './site.js';

const open = useSite();

const choose = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });
const editor = (page) => page.getByLabel('Your checker, in JavaScript');

async function openEditor(t) {
  const page = await open(t, '#/lab', PHONE);
  page.setDefaultTimeout(120_000);
  await press(page, 'Write your own');
  return page;
}

test('any two checkers race, and the raw samples export', async (t) => {
  const page = await open(t, '#/lab', PHONE);
  await press(page, 'Race two');
  await choose(page, 'Left', 'parity, then strings');
  await choose(page, 'Input', 'Random');
  assert.equal(
    await page.locator('[data-checker="simd_sieve"] > .code').textContent(),
    checkerSource('simd_sieve'),
  );
  await press(page, 'Race');
  await page.locator('.verdict').waitFor();
  await assertFitsWidth(page);

  const race = JSON.parse(await downloaded(page, 'Export JSON'));
  assert.match(race.browser, /Chrome/);
  assert.deepEqual([race.version, race.order, race.clockStepMs > 0], [1, 'random', true]);

  // The stated ratio follows from the samples: the median over blocks of right ÷ left.
  const blocks = new Map();
  for (const { checker, burst, block, ms, checks } of race.samples) {
    const sign = checker === 'SIMD sieve' ? 1 : -1;
    const key = `${burst} ${block}`;
    blocks.set(key, (blocks.get(key) ?? 0) + (sign * Math.log(ms / checks)) / 2);
  }
  const logs = [...blocks.values()].sort((a, b) => a - b);
  const median = (logs[logs.length / 2 - 1] + logs[logs.length / 2]) / 2;
  assert.ok(Math.abs(median - Math.log(race.comparisons[0].ratio)) < 1e-9);

  const [header, ...rows] = (await downloaded(page, 'Export CSV')).trimEnd().split('\r\n');
  assert.equal(
    header,
    'checker,language,burst,block,ms,checks,order,clockStepMs,browser,version,side',
  );
  assert.deepEqual(
    rows.map((row) => row.split(',').at(-1)),
    race.samples.map(({ checker }) => (checker === 'SIMD sieve' ? '"right"' : '"left"')),
  );
  assert.ok(rows[0].startsWith(`"parity, then strings","Rust",1,1,${race.samples[0].ms},`));

  await page.getByRole('link', { name: 'Logic' }).click();
  await sees(page, 'Your guess');
  await page.goBack();
  assert.deepEqual(JSON.parse(await downloaded(page, 'Export JSON')), race);
});

test('a ranking can be cancelled, and otherwise lists all sixteen in order', async (t) => {
  const page = await open(t, '#/lab', PHONE);
  await press(page, 'Rank all');
  const started = page.waitForEvent('worker');
  await press(page, 'Rank');
  const worker = await started;
  await Promise.all([closing(worker), press(page, 'Cancel')]);

  await press(page, 'Rank');
  await page.locator('.ranking [data-floor]').waitFor({ timeout: 120_000 });
  const times = (await page.locator('.ranking strong').allInnerTexts()).map(parseFloat);
  assert.equal(times.length, 16);
  assert.ok(times.every((ns, index) => ns >= (times[index - 1] ?? Number.MIN_VALUE)));
  await audit(page);
});

test('the full sweep finds the eight, in counting order', async (t) => {
  const page = await open(t, '#/lab', PHONE);
  page.setDefaultTimeout(120_000);
  await press(page, 'Full sweep');
  await choose(page, 'Checker', 'SIMD sieve');
  await press(page, 'Sweep');
  await sees(page, '8 magic squares among 387,420,489 candidates');
  assert.equal(
    (await page.locator('.found .small-square').allTextContents()).join(' '),
    '834159672 816357492 672159834 618753294 492357816 438951276 294753618 276951438',
  );
  await audit(page);
});

test('the example is verified, raced with languages shown, and proved', async (t) => {
  const page = await openEditor(t);
  await choose(page, 'Rust rival', 'bit map');
  await press(page, 'Verify and race');
  await sees(page, 'No mistake found');
  await page.locator('.ranking').waitFor();
  const names = (await page.locator('.ranking th').allTextContents()).sort();
  assert.deepEqual(names, ['bit map Rust', 'sums first JavaScript', 'yours JavaScript']);
  assert.equal(await page.locator('.duel').count(), 2);
  await assertFitsWidth(page);
  await press(page, 'Prove on all 387 million');
  await sees(page, 'Proved. It is right on all 387,420,489 candidates.');
});

test('broken code gets a clear message, and the page and the draft survive', async (t) => {
  const page = await openEditor(t);
  const example = await editor(page).inputValue();
  const endless = 'function isMagic() { for (;;); }';
  for (const [source, message] of [
    ['const isMagic = () => false', /It rejects \d{9}, which is magic/],
    [example.replace('.size === 9', '.size > 0'), /It accepts \d{9}, which is not.*more than once/],
    ['function isMagic(a) {\n  return a +;\n}', 'Syntax error on line 2, character 13'],
    ['function check() {}', 'must define a function isMagic'],
    ['async function isMagic() {}', 'cannot be async'],
    ['\nmissing()', /before any square was checked: ReferenceError.*\(line 2\)/],
    ['function isMagic() {\n\n  null.x }', /On \d{9}, your checker threw TypeError.*\(line 3\)/],
    ['function isMagic() { throw "<b>no</b>" }', 'threw <b>no</b>'],
    ['function isMagic() { return isMagic() }', 'RangeError'],
    [endless, 'Is there an endless loop?'],
  ]) {
    await editor(page).fill(source);
    await press(page, 'Verify and race');
    await sees(page, message);
    assert.equal(await page.locator('.ranking').count(), 0);
  }
  await page.reload();
  assert.equal(await editor(page).inputValue(), endless);
});

test('a lab saved in format 1 opens, and its code runs only when asked', async (t) => {
  const saved = projectFile('tests/fixtures/lab-v1.json');
  const page = await open(t, '#/lab', { stored: { 'ninefold:lab': saved } });
  assert.equal(await editor(page).inputValue(), JSON.parse(saved).draft);

  const sandboxes = [];
  page.on('frameattached', (frame) => sandboxes.push(frame));
  await editor(page).fill('const isMagic = () => false');
  await page.reload();
  await press(page, 'Verify and race');
  await sees(page, 'Your checker is wrong');
  assert.equal(sandboxes.length, 1);
});

test('a slow checker is not called endless', async (t) => {
  const page = await open(t, '#/lab');
  await press(page, 'Write your own');
  // It is wrong, but the first batch of squares takes longer than the deadline to show it.
  await editor(page).fill(`const end = Date.now() + 6500;
function isMagic() {
  for (const until = Math.min(end, Date.now() + 100); Date.now() < until; );
  return false;
}`);
  await press(page, 'Verify and race');
  await sees(page, 'Your checker is wrong');
});
