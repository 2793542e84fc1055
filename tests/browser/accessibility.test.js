import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FIRST } from '../support/judge.js';
import { audit } from './audit.js';
import { board, labelOf } from './board.js';
import { SCENES } from './scenes.js';
import { assertFitsWidth, PHONE, press, projectFile, sees, useSite } from './site.js';

const open = useSite();

for (const { address, ready, steps } of SCENES) {
  test(`${address.slice(0, 17)} passes axe and fits a phone, before and after results`, async (t) => {
    const page = await open(t, address, PHONE);
    await sees(page, ready);
    await audit(page);
    for (const step of steps) {
      await step(page);
      await audit(page);
    }
  });
}

test('the score passes axe', async (t) => {
  const saved = JSON.parse(projectFile('tests/fixtures/quiz-v1.json'));
  const finished = { ...saved, at: 12, answers: Array(12).fill(saved.answers[0]) };
  const page = await open(t, '', {
    ...PHONE,
    stored: { 'ninefold:quiz': JSON.stringify(finished) },
  });
  await sees(page, 'Play again');
  await audit(page);
});

test('every view fits a phone with text twice the size', async (t) => {
  const page = await open(t, '#/backup', { ...PHONE, viewport: { width: 390, height: 740 } });
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  for (const { address, ready } of SCENES.filter((it) => it.address.startsWith('#'))) {
    await page.evaluate((hash) => location.assign(hash), address);
    await sees(page, ready);
    await assertFitsWidth(page);
  }
});

/** Tabs to the control with this name, which must show that it has the focus, and presses a key. */
async function byKeyboard(page, role, name, key = 'Enter') {
  const target = page.getByRole(role, { name, exact: true }).first();
  await target.waitFor();
  const outline = (it) => it === document.activeElement && getComputedStyle(it).outlineStyle;
  for (let tabs = 0; !(await target.evaluate(outline)); tabs++) {
    assert.ok(tabs < 150, `Tab never reaches ${name}`);
    await page.keyboard.press('Tab');
  }
  if (role !== 'gridcell') assert.notEqual(await target.evaluate(outline), 'none');
  await page.keyboard.press(key);
}

/** What a screen reader has been given: the part that took the focus, and the live regions. */
function announced(page) {
  return page.evaluate(() => {
    const live = document.querySelectorAll('[role="status"], [role="alert"], [aria-live]');
    const focused = document.querySelectorAll('main [tabindex="-1"]:focus');
    return [...live, ...focused].map((part) => part.textContent).join(' ');
  });
}

test('a round, a sudoku and a logic puzzle need only the keyboard, and are announced', async (t) => {
  const page = await open(t, `?s=..${FIRST.answer.slice(2)}#/quiz`);
  await byKeyboard(page, 'slider', /./, 'ArrowLeft');
  await byKeyboard(page, 'button', 'Reveal');
  await page.locator('[data-ratio]').waitFor();
  assert.ok((await announced(page)).includes(await page.locator('.verdict').first().textContent()));
  await page.getByText('How it was measured').press('Enter');
  assert.match(
    await page.getByRole('img', { name: 'paired samples' }).getAttribute('aria-label'),
    /from .+ to .+You guessed/,
  );

  await byKeyboard(page, 'link', 'Sudoku');
  await byKeyboard(page, 'gridcell', 'row 1, column 1, blank', '7');
  assert.equal(await labelOf(page, 0), 'row 1, column 1, 7, conflict');
  assert.match(await announced(page), /A digit repeats/);
  await page.keyboard.press('4');
  await byKeyboard(page, 'button', 'Hint');
  await byKeyboard(page, 'button', 'Which technique?');
  await page.keyboard.press('Enter');
  assert.match(await announced(page), /goes in r1c2/);
  await page.keyboard.press('Enter');
  assert.equal(await board(page), FIRST.answer);
  assert.match(await announced(page), /Solved!/);

  await byKeyboard(page, 'link', 'Logic');
  await byKeyboard(page, 'button', 'Reveal');
  await page.locator('[data-verdict="unique"]').waitFor();
  assert.match(await announced(page), /Jia won the 100m/);
});

test('the finish moves only for those who have not asked for less motion', async (t) => {
  for (const [reducedMotion, moves] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    const page = await open(t, `?s=.${FIRST.answer.slice(1)}`, { reducedMotion });
    await press(page, '4');
    const motion = await page
      .getByRole('gridcell')
      .first()
      .evaluate((cell) => [
        getComputedStyle(cell).animationName !== 'none',
        getComputedStyle(document.documentElement).scrollBehavior === 'smooth',
      ]);
    assert.deepEqual(motion, [moves, moves]);
  }
});
