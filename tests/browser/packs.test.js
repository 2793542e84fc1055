// The packs on the page: their links, their reveals, and games saved before there were packs.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { publishedRatio } from '../../www/engine/packs/pack.js';
import { fixture, measurement, PACKS, packNamed, played } from '../support/packs.js';
import { assertFitsWidth, clipboard, PHONE, press, projectFile, sees, useSite } from './site.js';

const open = useSite();
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const MAGIC = packNamed('magic');

const storage = (page) => page.evaluate(() => ({ ...localStorage }));
const unfold = (page, title) => page.getByText(title, { exact: true }).click();

test('a round is played alone from its link, and the game in progress is left as it was', async (t) => {
  const stored = { 'ninefold:pack:magic': JSON.stringify(fixture('pack-v2')) };
  const page = await open(t, '#/quiz/magic/7', { stored });
  await page.locator('[data-round="7"]').getByRole('slider').fill('-2');
  await press(page, 'Copy link');
  assert.equal(await clipboard(page), page.url());
  await press(page, 'Reveal');
  const ratio = await page.locator('[data-verdict]').getAttribute('data-ratio');
  await page.reload();
  assert.equal(await page.locator('[data-round="7"]').getAttribute('data-ratio'), ratio);
  await sees(page, 'You guessed “left is about 4× faster”');
  await press(page, 'Next');
  assert.equal(await page.locator('[data-round="8"]').getAttribute('data-verdict'), null);
  await page.getByRole('link', { name: 'All rounds' }).click();
  await page.locator('[data-round="4"]').waitFor();
  assert.deepEqual(await storage(page), stored);
});

test('an address that names no pack or round says so, and offers the packs', async (t) => {
  const page = await open(t, '#/backup');
  for (const [hash, cause] of [
    ['#/quiz/<b>', 'There is no pack named'],
    ['#/quiz/memory/8', '“Memory” has 7 rounds, and no round 8.'],
    ['#/quiz/memory/0', 'no round 0.'],
    ['#/quiz/memory/1.5', 'no round 1.5.'],
    ['#/quiz/shared', 'damaged or cut short'],
  ]) {
    await page.evaluate((it) => location.assign(it), hash);
    await page.getByRole('alert').getByText(cause).waitFor();
    assert.equal(await page.locator('.invitation').count(), PACKS.length + 1);
  }
});

test('a pack is downloaded when it is opened from the opening, and not before', async (t) => {
  const fetched = [];
  const prepare = (page) =>
    page.on('response', (it) => it.url().endsWith('.json') && fetched.push(it));
  const page = await open(t, '', { prepare });
  await page.getByRole('link', { name: 'Memory' }).click();
  await sees(page, 'Round 1 of 7');
  const ids = await Promise.all(fetched.map(async (response) => (await response.json()).id));
  assert.deepEqual(ids, ['magic', 'memory']);
});

test('games of version 1 carry over to their packs, once', async (t) => {
  const old = fixture('quiz-v1');
  const whole = { ...old, at: 6, answers: MAGIC.rounds.map((_, at) => ({ guess: at + 1 })) };
  const stored = {
    'ninefold:quiz': JSON.stringify(whole),
    'ninefold:bonus': JSON.stringify({ ...old, at: 0 }),
  };
  const page = await open(t, '#/bonus', { stored });
  const { ratio } = old.answers[0].measured.comparison;
  assert.equal(await page.locator('[data-round="13"]').getAttribute('data-ratio'), String(ratio));
  const {
    'ninefold:pack:magic': magic,
    'ninefold:pack:solvers': solvers,
    ...rest
  } = await storage(page);
  assert.deepEqual(rest, {});
  assert.deepEqual(
    JSON.parse(magic).answers,
    MAGIC.rounds.map(({ id }, at) => ({ round: id, guess: at + 1 })),
  );
  const { answers, draft } = JSON.parse(solvers);
  assert.deepEqual(
    [...answers, draft].map(({ round }) => round),
    packNamed('solvers').rounds.map(({ id }) => id),
  );

  await page.getByRole('link', { name: 'Quiz', exact: true }).click();
  await page.locator('[data-round="7"]').waitFor();
  await press(page, 'Your score');
  page.once('dialog', (question) => question.accept());
  await press(page, 'Play again');
  await page.reload();
  assert.equal(await page.locator('[data-round="1"]').getAttribute('data-verdict'), null);
});

test('with no room for the new format, the old game opens and stays stored', async (t) => {
  const stored = { 'ninefold:quiz': projectFile('tests/fixtures/quiz-v1.json') };
  const full = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  };
  const page = await open(t, '', { stored, prepare: (it) => it.addInitScript(full) });
  await page.locator('[data-round="4"]').waitFor();
  assert.deepEqual(await storage(page), stored);
});

test('the words follow the result, and say where it parts from the published one', async (t) => {
  const results = {
    'just-look-it-up': measurement('left', 1.6),
    'list-or-tree': measurement('left', 4.8),
    'tree-or-hash': measurement('unsure', 1.07, 1.08),
    'filter-first': measurement('unsure', 0.5, 2),
    'one-number': measurement('right', 0.6),
  };
  const page = await open(
    t,
    '',
    played(MAGIC, ({ id }) => results[id]),
  );
  const reveal = async (number) => {
    await press(page, `Round ${number}`);
    return page.locator(`[data-round="${number}"] .measured`).innerText();
  };
  const plain = (text) => text.replaceAll('`', '');
  const [six, seven, , nine, ten] = MAGIC.rounds.slice(5);
  assert.ok(
    (await reveal(6)).includes(
      `far narrower here. In the published C++, left is 18× faster. ${six.cause}`,
    ),
  );
  const reversed = await reveal(7);
  assert.ok(
    reversed.includes(
      `reverses the winner. In the published C++, right is 2× faster. ${plain(seven.cause)}`,
    ),
  );
  assert.ok(reversed.includes(seven.when.left) && !reversed.includes(seven.when.right));
  assert.match(await reveal(8), /Too close to call.*Off by 1\.9×/s);
  const unsure = await reveal(9);
  assert.match(unsure, /not scored.*Time it again/s);
  assert.ok(unsure.includes(nine.why));
  const alike = await reveal(10);
  assert.ok(alike.includes(ten.when.right) && !alike.includes('published'));
});

for (const pack of PACKS) {
  test(`${pack.id}: each reveal fits a phone, and lies beside the code at 1280 × 720`, async (t) => {
    // Against the published winner, which makes the longest reveal.
    const reversed = (round) =>
      publishedRatio(round) > 1 ? measurement('right', 0.03) : measurement('left', 30);
    const page = await open(t, `#/quiz/${pack.id}`, { ...SMALL_PHONE, ...played(pack, reversed) });
    const boxOf = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((it) => it.getBoundingClientRect().toJSON());
    for (const size of [SMALL_PHONE.viewport, { width: 1280, height: 720 }]) {
      await page.setViewportSize(size);
      for (const [at, { id }] of pack.rounds.entries()) {
        await press(page, `Round ${at + 1}`);
        await assertFitsWidth(page);
        const { height } = await boxOf('.measured');
        assert.ok(height <= 640, `${id}: ${height} px`);
        const wrapped = await page
          .locator('.checker-pair > .checker > .code .line')
          .evaluateAll((lines) =>
            lines
              .filter((it) => it.offsetHeight > 1.5 * lines[0].offsetHeight)
              .map((it) => it.textContent),
          );
        assert.deepEqual(wrapped, [], id);
        if (size.width === 360) continue;
        await page.locator('.steps').evaluate((it) => it.scrollIntoView());
        for (const part of ['[data-side="right"] .code .line', '#guess', '.verdict', '.onward']) {
          const { top, bottom } = await boxOf(part);
          assert.ok(top >= 0 && bottom <= 720, `${id}: ${part}`);
        }
      }
    }
    const codeSize = () =>
      page
        .locator('.code')
        .first()
        .evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
    const before = await codeSize();
    await page.setViewportSize({ width: 1920, height: 1080 });
    assert.ok((await codeSize()) > 1.4 * before);
  });
}

test('the compiled code and its counts are those of the two on show', async (t) => {
  const pack = packNamed('arithmetic');
  const page = await open(t, '#/quiz/arithmetic', {
    ...PHONE,
    ...played(pack, () => measurement('left', 3), 'known-modulus'),
  });
  await unfold(page, 'The compiled code');
  const listing = (side) => page.getByRole('group', { name: `Compiled code, ${side}` }).innerText();
  assert.match(await listing('right'), /^func modulo_variable.*i32\.rem_u/s);
  assert.doesNotMatch(await listing('left'), /rem_u/);
  for (const side of ['left', 'right']) {
    const [branches, , loads] = await page
      .locator(`.counts [data-side="${side}"] td`)
      .allInnerTexts();
    const count = async (kind) => String((await listing(side)).match(kind).length);
    assert.deepEqual([branches, loads], [await count(/^ *(br_if|if) /gm), await count(/\.load/g)]);
  }
  await sees(page, 'Your browser compiles it once more');
  await assertFitsWidth(page);
});

test('a funnel shows only where the sides differ, and the score links to its own pack', async (t) => {
  const differing = measurement('left', 2);
  differing.funnels[1].exits[0].rejected = 700;
  const measuredIn = ({ id }) => (id === 'which-test-first' ? differing : measurement('left', 2));
  const stored = {
    ...played(MAGIC, measuredIn).stored,
    ...played(packNamed('solvers'), measuredIn).stored,
  };
  const page = await open(t, '', { stored });
  await page.getByRole('link', { name: /Sudoku solvers.*4 of 4 rounds played/ }).waitFor();
  for (const [round, count] of [
    ['Round 1', 1],
    ['Round 2', 0],
  ]) {
    await press(page, round);
    assert.equal(await page.getByText('Where candidates leave').count(), count);
  }
  await page.evaluate(() => location.assign('#/bonus'));
  await press(page, 'Copy result');
  assert.match(await clipboard(page), /^Ninefold, Sudoku solvers: 100\/100.*\/#\/quiz\/solvers$/s);
});

test('where the order is the lesson, a second guess comes before Next', async (t) => {
  const page = await open(t, '#/quiz/magic/4', SMALL_PHONE);
  await press(page, 'Reveal');
  const act = page.locator('.measured .second-act');
  await act.waitFor();
  const ratio = await page.locator('[data-round]').getAttribute('data-ratio');
  assert.equal(await act.locator('.verdict').count(), 0);
  await press(act, 'Right');
  const verdict = await act.locator('.verdict').innerText();
  await page.reload();
  assert.equal(await act.locator('.verdict').innerText(), verdict);
  assert.equal(await page.locator('[data-round]').getAttribute('data-ratio'), ratio);
  assert.equal(await page.evaluate(() => history.state.progress.answers[0].secondGuess), 'right');
});
