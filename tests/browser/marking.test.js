// Working a logic puzzle out by hand: the grid, its hints and the worksheet.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fixture } from '../support/packs.js';
import { audit } from './audit.js';
import { becomes, clipboard, PHONE, press, secondTab, sees, useSite } from './site.js';

const open = useSite();

const cell = (page, name) => page.getByRole('checkbox', { name, exact: true });
const markIn = (page, name) => cell(page, name).getAttribute('aria-checked');
const field = (page) => page.getByRole('textbox', { name: 'Puzzle' });

test('marks cycle, fill in the guess, are saved in format 1, and follow another tab', async (t) => {
  const page = await open(t, '#/logic', PHONE);
  await cell(page, 'Jia, 100m').dblclick();
  await cell(page, 'A1: Yi won the shot put').tap();
  assert.deepEqual(
    await Promise.all(
      ['Jia, 100m', 'Jia, 200m', 'Yi, 100m', 'Yi, 200m'].map((it) => markIn(page, it)),
    ),
    ['true', 'false', 'false', 'mixed'],
  );
  // The key is pinned, since a saved grid is found by it.
  const stored = await page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual(stored, {
    'ninefold:logic-marks:3v94ytm8xk37o': JSON.stringify(fixture('logic-marks-v1')),
  });

  const other = await secondTab(page);
  await cell(other, 'Jia, 100m').press('ArrowDown');
  await other.keyboard.press('ArrowRight');
  await other.keyboard.press('Space');
  await becomes(() => markIn(page, 'Yi, 200m'), 'false');
  await press(page, 'Clear');
  await becomes(() => markIn(other, 'Jia, 100m'), 'mixed');
  await press(page, 'Put the marks back');
  await press(page, 'Reveal');
  await sees(page, 'Your guess was right.');
});

test('a hint points out a wrong mark, or gives one step in two stages', async (t) => {
  const page = await open(t, '#/logic?puzzle=zebra');
  await cell(page, 'fox, Japanese').waitFor();
  assert.equal(await page.getByRole('checkbox').count(), 375);
  await cell(page, 'fox, Japanese').dblclick();
  await press(page, 'Hint');
  await sees(page, 'Look again at your mark for “fox, Japanese”');
  await cell(page, 'fox, Japanese').click();
  await cell(page, '3, milk').dblclick();
  await press(page, 'Hint');
  const hint = page.locator('.logic-hint');
  await sees(hint, 'The Norwegian lives in the first house');
  assert.equal(await page.locator('.hinted').count(), 0);
  await press(page, 'What follows?');
  assert.equal(await page.locator('.hinted').getAttribute('aria-label'), '1, Norwegian');
  await audit(page);
  await press(page, 'Mark it');
  assert.equal(await markIn(page, '1, Norwegian'), 'true');
  assert.equal(await page.locator('[data-verdict]').count(), 0);
});

test('a stray key before Reveal shows no answer, and the link keeps the story', async (t) => {
  const page = await open(t, '#/logic');
  await page.getByLabel('Jia', { exact: true }).selectOption('200m');
  const text = await field(page).inputValue();
  await field(page).fill(text.replace('Yi won', 'Yi won (('));
  await sees(page, 'There is none yet');
  await field(page).fill(`${text.replace('Yi won', 'Yi  won')} \n`);
  assert.equal(await page.getByLabel('Jia', { exact: true }).inputValue(), '1');
  assert.equal(await page.locator('[data-verdict]').count(), 0);
  await press(page, 'Copy link');
  assert.match(await clipboard(page), /#\/logic\?puzzle=athletes$/);
});

test('drafts from one starter get titles of their own', async (t) => {
  const page = await open(t, '#/logic?starter=blank');
  for (const text of ['1. True', '1. False']) {
    await becomes(() => field(page).inputValue(), '');
    await field(page).fill(text);
    await page.evaluate(() => location.assign('#/logic?starter=blank'));
  }
  const { drafts } = await page.evaluate(() => JSON.parse(localStorage['ninefold:logic']));
  assert.deepEqual(drafts.map(({ title }) => title).sort(), ['Untitled', 'Untitled (2)']);
});

test('the worksheet has a blank grid, and the answer and proof from its second page', async (t) => {
  const page = await open(t, '#/logic?puzzle=zebra');
  await cell(page, '3, milk').click();
  assert.equal(await page.locator('.worksheet > *').count(), 0);
  await page.emulateMedia({ media: 'print' });
  const proof = page.locator('.worksheet-answer li');
  await becomes(
    () => page.evaluate(() => dispatchEvent(new Event('beforeprint'))).then(() => proof.count()),
    46,
  );
  assert.equal(await field(page).isVisible(), false);
  assert.equal(await page.locator('.worksheet tbody td:empty').count(), 375);
  // A4, less its margins.
  await page.setViewportSize({ width: 700, height: 1030 });
  const { y, breakBefore } = await page
    .locator('.worksheet-answer')
    .evaluate((it) => ({ y: it.offsetTop, breakBefore: getComputedStyle(it).breakBefore }));
  assert.ok(y <= 1030 && breakBefore === 'page', `${y}`);
});

test('on a phone, each step is in sight with the cells that it changes, and outlasts a reload', async (t) => {
  const page = await open(t, '#/logic?puzzle=zebra', {
    ...PHONE,
    viewport: { width: 390, height: 720 },
  });
  await press(page, 'Reveal');
  const next = page.getByRole('button', { name: 'Next step' });
  await next.waitFor();
  const reaches = await next.evaluate((button) =>
    Array.from({ length: 45 }, () => {
      button.click();
      const parts = [
        ...document.querySelectorAll('.logic-grid .new, .logic-step .logic-conclusion'),
      ];
      const bottoms = parts.map((part) => part.getBoundingClientRect().bottom);
      return parts.length > 1
        ? Math.max(...bottoms) - button.getBoundingClientRect().top
        : Infinity;
    }),
  );
  assert.ok(Math.max(...reaches) <= 700, String(reaches));
  await page.reload();
  await sees(page, 'Step 46 of 46');
});
