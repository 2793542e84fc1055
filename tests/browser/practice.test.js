import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadCore } from '../../lib/core.js';
import { solveSudoku } from '../../lib/index.js';
import { FIRST } from '../support/judge.js';
import { board, cell, cellsWith, labelOf } from './board.js';
import {
  assertFitsWidth,
  becomes,
  hangWorkers,
  PHONE,
  press,
  running,
  sees,
  useSite,
} from './site.js';

const open = useSite();
const { practiceLessons, practicePosition } = await loadCore('sudoku');

const READY = 'Choose a digit and a blank cell';
const SEED = 2 ** 52;
const SEEDED = running('Math.random = () => 0.5');

const link = (page, name) => page.getByRole('link', { name, exact: true });

test('every technique is on the list, and its step can be shown', async (t) => {
  const page = await open(t, '#/sudoku', PHONE);
  await press(page, 'New puzzle');
  await link(page, 'Practise one technique').click();
  for (const { name, howToFind } of practiceLessons()) {
    await link(page, name).click();
    await sees(page, howToFind);
    await press(page, 'Where to look');
    assert.notDeepEqual(await cellsWith(page, '[data-area]'), [], name);
    const conclusion = page.locator('.board :is(.answer, [data-role])');
    assert.equal(await conclusion.count(), 0, name);
    await press(page, 'Show me');
    await conclusion.first().waitFor();
    await assertFitsWidth(page);
    await link(page, 'Techniques').click();
  }
});

test('a removal is marked as wrong, as true by other means, or as found', async (t) => {
  const { givens, hint, key } = practicePosition('X-wing', SEED);
  const [solution] = (await solveSudoku(givens)).solutions;
  const page = await open(t, '#/practice?technique=x-wing', { ...PHONE, ...SEEDED });
  await sees(page, READY);
  const ruleOut = async ({ cell: index, digit }) => {
    await cell(page, index).tap();
    await page.keyboard.press('Escape');
    await press(page, `${digit}`);
    await press(page, 'Rule out');
  };
  const all = hint.candidates.flatMap((digits, cell) => digits.map((digit) => ({ cell, digit })));
  const [removed] = hint.step.removed;

  await ruleOut({ cell: removed.cell, digit: Number(solution[removed.cell]) });
  await sees(page, 'Not that one');
  const digits = new Set(key.findings.removed.map(({ digit }) => digit));
  await ruleOut(all.find((it) => !digits.has(it.digit) && solution[it.cell] !== `${it.digit}`));
  await sees(page, 'did not find that by this technique');
  const absent = [1, 2, 3, 4, 5, 6, 7, 8, 9].find(
    (it) => !hint.candidates[removed.cell].includes(it),
  );
  await ruleOut({ cell: removed.cell, digit: absent });
  await sees(page, 'is not a candidate');
  assert.equal(await page.getByText(hint.step.reason).count(), 0);

  await ruleOut(removed);
  await sees(page, 'You found it');
  await sees(page, hint.step.reason);
});

test('a digit is placed by keyboard, and another position follows', async (t) => {
  const page = await open(t, '#/practice?technique=last-cell');
  await sees(page, READY);
  const first = await board(page);
  const [solution] = (await solveSudoku(first)).solutions;
  await press(page, 'Where to look');
  const [blank] = await cellsWith(page, '[data-area][data-digit=""]');
  await cell(page, (blank + 72) % 81).focus();
  for (const key of ['ArrowDown', solution[blank], 'Enter']) await page.keyboard.press(key);
  await sees(page, 'You found it');
  await page.keyboard.press('Enter');
  await sees(page, READY);
  assert.notEqual(await board(page), first);
});

test('a hint leads to its technique, and the game waits as it was', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`);
  await cell(page, 1).press('1');
  for (const name of ['Hint', 'Which technique?', 'Show the reasoning']) await press(page, name);
  const technique = await page.locator('.lesson h2').innerText();
  await link(page, 'Practise this technique').click();
  await sees(page, READY);
  await sees(page.getByRole('heading', { level: 1 }), technique);
  await page.keyboard.press('5');
  await link(page, 'Sudoku').click();
  await sees(page, 'rated');
  await becomes(() => labelOf(page, 1), 'row 1, column 2, 1');
  assert.equal(await board(page), `41${FIRST.puzzle.slice(2)}`);
});

test('an unknown technique is named, and a slow search can be cancelled', async (t) => {
  const page = await open(t, '#/practice?technique=exocet', { prepare: hangWorkers });
  await sees(page.getByRole('alert'), '“exocet”');
  await link(page, 'Swordfish').click();
  await press(page, 'Cancel');
  await page.unrouteAll();
  await press(page, 'Another');
  await sees(page, READY);
});
