import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertFitsWidth,
  checkerSource,
  clipboard,
  closing,
  hangWorkers,
  PHONE,
  prependToWorker,
  press,
  projectFile,
  sees,
  useSite,
} from './site.js';

const open = useSite();
const SAVED = { 'ninefold:quiz': projectFile('tests/fixtures/quiz-v1.json') };

const ROUNDS = [
  ['sums_first', 'digits_first', 0.77, 3.87],
  ['sums_first', 'fewer_sums', 0.77, 0.96],
  ['sums_first', 'bit_map', 0.77, 0.94],
  ['bit_map', 'parity_filter', 1, 0.9],
  ['bit_map', 'centre_five', 1, 0.6],
  ['bit_map', 'string_list', 1, 17.8],
  ['string_list', 'string_tree', 17.8, 8.7],
  ['string_tree', 'string_hash', 8.7, 12.7],
  ['string_list', 'parity_then_strings', 17.8, 0.9],
  ['bit_map', 'packed_list', 1, 0.6],
  ['packed_list', 'packed_tree', 0.6, 0.8],
  ['packed_list', 'packed_hash', 0.6, 1.4],
];

const roundOf = (page, number) => page.locator(`[data-round="${number}"]`);
const words = (page) => page.getByRole('slider').getAttribute('aria-valuetext');

async function unfold(page, title) {
  const fold = page.locator('.fold', { has: page.getByText(title, { exact: true }) });
  await fold.locator('summary').click();
  await fold.locator('> .stack').waitFor();
}

async function reveal(page) {
  await press(page, 'Reveal');
  const round = page.locator('[data-verdict]');
  const ratio = Number(await round.getAttribute('data-ratio'));
  return { ratio, verdict: await round.getAttribute('data-verdict') };
}

test('twelve rounds with real timings, a score, and another go', async (t) => {
  const page = await open(t, '', PHONE);
  const scored = [];
  for (const [index, [left, right, ...published]] of ROUNDS.entries()) {
    const round = roundOf(page, index + 1);
    await round.getByRole('slider').fill('-1');
    assert.deepEqual(
      await round.locator('.checker > .code').allTextContents(),
      [left, right].map((id) => checkerSource(id)),
    );
    assert.ok((await round.locator('mark').count()) > 0);

    const { ratio, verdict } = await reveal(page);
    assert.ok(ratio > 0 && Number.isFinite(ratio));
    const byRatio = ratio > 1.05 ? 'left' : ratio < 1 / 1.05 ? 'right' : 'same';
    assert.ok([byRatio, 'unsure'].includes(verdict), `${verdict} at ${ratio}`);
    if (/Off by/.test(await round.locator('.your-guess').innerText())) scored.push(ratio);
    else assert.equal(verdict, 'unsure');

    const times = await round.locator('.measured > .time-bars dd').allTextContents();
    assert.ok(Math.abs(parseFloat(times[1]) / parseFloat(times[0]) / ratio - 1) < 0.06);
    assert.match(await round.locator('.ratio').innerText(), /range [\d.]+–[\d.]+×/);
    await unfold(page, 'How it was measured');
    await unfold(page, 'The published C++');
    assert.ok((await round.locator('circle.sample').count()) >= 16);
    assert.deepEqual(
      await round.locator('.published dd').allTextContents(),
      published.map((seconds) => `${seconds} s`),
    );
    await sees(round, /Oleksandr Kaleniuk/);
    await assertFitsWidth(page);
    await press(page, 'Next');
  }

  const errorOf = (guess) => scored.reduce((sum, r) => sum + Math.abs(Math.log(guess / r)), 0);
  const points = Math.round((100 * errorOf(1)) / (errorOf(1) + errorOf(2)));
  assert.equal(await page.locator('.points strong').innerText(), String(points));
  assert.equal(await page.locator('.review tbody tr').count(), 12);
  await assertFitsWidth(page);
  await press(page, 'Copy result');
  assert.match(await clipboard(page), new RegExp(`^Ninefold: ${points}/100[^]*/some/project/$`));

  await page.reload();
  await press(page, '7. A list or a tree');
  await roundOf(page, 7).locator('.verdict').waitFor();
  await press(page, 'Your score');
  await page.getByRole('link', { name: 'Sudoku solvers' }).waitFor();
  page.once('dialog', (question) => question.dismiss());
  await press(page, 'Play again');
  assert.equal(await page.locator('.points strong').innerText(), String(points));
  page.once('dialog', (question) => question.accept());
  await press(page, 'Play again');
  await page.reload();
  assert.equal(await roundOf(page, 1).getAttribute('data-verdict'), null);
});

test('the round is timed while the visitor reads, and nothing leaks', async (t) => {
  let raced;
  const prepare = (page) => {
    raced = page.waitForEvent('worker').then(closing);
  };
  const page = await open(t, '', { prepare });
  const before = await page.locator('main:has([data-round])').innerHTML();
  await raced;
  assert.equal(await page.locator('main').innerHTML(), before);
  assert.doesNotMatch(before, /data-ratio|data-verdict|3\.87|Early exit| ns /);
  assert.equal(await page.evaluate(() => localStorage.length), 0);

  // With no worker to be had, only the race already run can give a ratio.
  await page.route('**/worker-*.js', (route) => route.abort());
  assert.ok((await reveal(page)).ratio > 0);
});

test('the marks show what changed, and helpers are within reach', async (t) => {
  const page = await open(t);
  await roundOf(page, 1).waitFor();
  const marked = await page.locator('mark').allInnerTexts();
  assert.deepEqual(
    marked.map((line) => line.trim()),
    ['&& count_digits(s)', 'count_digits(s)'],
  );
  assert.ok((await page.locator('.hljs-keyword').count()) > 0);
  const helper = page.locator('.helper', { hasText: 'count_digits' }).first();
  await helper.locator('summary').click();
  assert.equal(
    await helper.locator('.code').textContent(),
    projectFile('src/magic/checkers/helpers/count_digits.rs'),
  );
});

test('the slider reads back in words, by keyboard, mouse and touch', async (t) => {
  const page = await open(t, '', PHONE);
  const slider = page.getByRole('slider');
  assert.equal(await words(page), 'about the same');
  for (let step = 0; step < 16; step++) await slider.press('ArrowRight');
  assert.equal(await words(page), 'right is about 3× faster');
  await slider.click({ position: { x: 3, y: 20 } });
  assert.equal(await words(page), 'left is about 32× faster');
  await slider.tap({ position: { x: (await slider.boundingBox()).width - 3, y: 20 } });
  await sees(page, 'Right is about 32× faster');
});

test('a quiz saved in format 1 resumes where it was', async (t) => {
  const page = await open(t, '', { stored: SAVED });
  await roundOf(page, 4).waitFor();
  assert.equal(await words(page), 'right is about 4× faster');
  await page.getByRole('slider').fill('-3');
  await page.reload();
  assert.equal(await words(page), 'left is about 8× faster');

  await press(page, 'Round 1');
  const { ratio } = JSON.parse(SAVED['ninefold:quiz']).answers[0].measured.comparison;
  assert.equal(await roundOf(page, 1).getAttribute('data-ratio'), String(ratio));
  assert.ok(await page.getByRole('slider').isDisabled());
});

test('a revealed round shows its funnel, and can be rerun on random input', async (t) => {
  const page = await open(t, '', PHONE);
  const { ratio } = await reveal(page);
  await unfold(page, 'Where candidates leave');
  // 668 of 729 leave at the top row.
  const firstExit = await page.locator('.funnel [data-side="left"] tr').first().innerText();
  assert.match(firstExit, /^top row\s+91\.6%$/);

  await hangWorkers(page);
  await unfold(page, 'Does the order matter?');
  await press(page, 'Rerun on random input');
  await press(page, 'Cancel');
  await sees(page, 'Cancelled');
  await page.unrouteAll({ behavior: 'wait' });
  await page.getByRole('button', { name: 'Rerun on random input' }).dblclick();
  await page.locator('[data-order="second"] .verdict').waitFor();
  await assertFitsWidth(page);
  await page.reload();
  await unfold(page, 'Does the order matter?');
  await sees(page, 'Where random candidates leave');
  assert.equal(await roundOf(page, 1).getAttribute('data-ratio'), String(ratio));
  await press(page, 'Next');
  assert.ok((await reveal(page)).ratio > 0);
});

test('the opening square shows its sums and why it is not magic', async (t) => {
  const page = await open(t);
  const cell = page.getByLabel('Row 1, column 1');
  await sees(page, 'All eight sums are 15');
  await cell.click();
  await page.keyboard.type('9');
  assert.equal((await page.locator('.sum').allInnerTexts()).join(' '), '16 15 15 16 15 15 16 15');
  await sees(page, 'The top row makes 16, not 15 (2 more sums are off), and 9 is used more than');
  await page.keyboard.type('0');
  await sees(page, '“0” does not fit');
  await cell.fill('555555555');
  await sees(page, 'Not magic. 5 is used more than once.');
  await cell.click();
  await page.keyboard.type('276951438');
  await sees(page, 'All eight sums are 15');
  await page.keyboard.press('Backspace');
  await sees(page, '1 cell to go');
  for (const each of await page.locator('.square input').all()) await each.fill('');
  await cell.fill('98');
  await sees(page, 'It cannot be magic.');
});

test('a clock too coarse to use gives a message, and the quiz goes on', async (t) => {
  const coarse = `const now = performance.now.bind(performance);
    performance.now = () => Math.floor(now() / 100) * 100`;
  const page = await open(t, '', { prepare: (page) => prependToWorker(page, coarse) });
  await press(page, 'Reveal');
  await sees(page, 'clock moves in steps of 100 ms');
  await press(page, 'Go on without a timing');
  await sees(page, 'This round is not scored');
  await press(page, 'Next');
  await roundOf(page, 2).waitFor();
});

test('what was timed in a hidden tab is dropped', async (t) => {
  // Hides the tab for a moment, in the middle of the third burst.
  const hideOnce = () => {
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    const post = Worker.prototype.postMessage;
    let bursts = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] === 'runBurst' && ++bursts === 3) {
        setHidden(true);
        setTimeout(setHidden, 500, false);
      }
      post.call(this, message, ...rest);
    };
  };
  const page = await open(t, '', { prepare: (page) => page.addInitScript(hideOnce) });
  await reveal(page);
  await unfold(page, 'How it was measured');
  await sees(page, '1 burst timed while the tab was hidden');
});

test('four bonus rounds race sudoku solvers, apart from the quiz', async (t) => {
  const page = await open(t, '#/bonus', { ...PHONE, stored: SAVED });
  const rights = ['bit_masks', 'fewest_candidates', 'fewest_candidates', 'eight_lanes'];
  for (const [index, id] of rights.entries()) {
    const round = roundOf(page, 13 + index);
    assert.equal(
      await round.locator('.checker[data-side="right"] > .code').textContent(),
      projectFile(`packs/solvers/contenders/${id}.rs`),
    );
    assert.ok((await reveal(page)).ratio > 0);
    await sees(round, 'µs a puzzle');
    await assertFitsWidth(page);
    await press(page, 'Next');
  }
  await page.reload();
  await page.locator('.review tbody tr').nth(3).waitFor();
  await page.getByRole('link', { name: 'Quiz', exact: true }).click();
  await roundOf(page, 4).waitFor();
});
