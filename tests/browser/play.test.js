// Marks, keys, hints and saved games.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FIRST, SECOND } from '../support/judge.js';
import { board, cell, cellsWith, labelOf, paste, setting, tool } from './board.js';
import { assertFitsWidth, PHONE, press, projectFile, sees, useSite } from './site.js';

const open = useSite();

const GAME_KEY = `ninefold:sudoku-game:${FIRST.puzzle}`;
const selected = (page) => cellsWith(page, '[aria-selected="true"]');

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('marks go in several cells at once, by modifier or by mode, and are tidied', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`);
  await cell(page, 1).click();
  await type(page, 'Shift+ArrowRight', 'Shift+Digit1', 'Control+Digit7', 'c', '9', 'x', '6', 'z');
  assert.equal(
    await labelOf(page, 2),
    'row 1, column 3, blank, corner marks 1 6, centre marks 7 9',
  );
  await type(page, 'Escape', '7');
  assert.equal(await labelOf(page, 1), 'row 1, column 2, blank, corner marks 1 6, centre marks 9');
  assert.deepEqual(await cellsWith(page, '[data-same]'), [2, 21, 61]);
  assert.equal((await cellsWith(page, '[data-peer]')).length, 20);
  assert.equal(await page.getByRole('button', { name: '7' }).getAttribute('title'), '6 left');

  await type(page, 'Control+z');
  assert.match(await labelOf(page, 1), /centre marks 7 9/);
  await type(page, 'Control+y');
  await press(page, 'Fill in all candidates');
  assert.match(await labelOf(page, 1), /centre marks 1 6 9$/);
});

test('a drag, a modified click and the tap setting select several cells', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`);
  await cell(page, 0).hover();
  await page.mouse.down();
  const { x, y, width, height } = await cell(page, 20).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 20 });
  await page.mouse.up();
  assert.deepEqual(await selected(page), [0, 10, 20]);
  await cell(page, 10).click({ modifiers: ['Shift'] });
  assert.deepEqual(await selected(page), [0, 20]);
  await setting(page, 'Each tap adds');
  await cell(page, 80).click();
  assert.deepEqual(await selected(page), [0, 20, 80]);
});

test('digits work on AZERTY and the numpad, and with Shift as Windows sends it', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`);
  const shiftUp = { type: 'keyup', key: 'Shift' };
  for (const [events, outcome] of [
    [[{ key: 'é', code: 'Digit2' }], /3, 2$/],
    [[{ key: '2', code: 'Digit2', shiftKey: true }], /corner marks 2$/],
    [[{ key: '7', code: 'Numpad7', modifierNumLock: true }], /3, 7$/],
    [[{ key: 'Home', code: 'Numpad7' }], /3, 7$/],
    [[{ key: 'Home', code: 'Numpad7', modifierNumLock: true }], /corner marks 7$/],
    [[shiftUp, { key: 'ArrowDown', code: 'Numpad2' }], /corner marks 2$/],
    [[{ key: '-', code: 'Digit6', ctrlKey: true }], /blank$/],
    [[{ key: '6', code: 'Digit6', ctrlKey: true, shiftKey: true }], /centre marks 6$/],
    [[{ key: '2' }, { key: 'я', code: 'KeyZ', ctrlKey: true }], /blank$/],
  ]) {
    await cell(page, 2).click();
    await cell(page, 2).evaluate((element, all) => {
      for (const { type = 'keydown', ...init } of all) {
        element.dispatchEvent(new KeyboardEvent(type, { bubbles: true, ...init }));
      }
    }, events);
    assert.match(await labelOf(page, 2), outcome);
    await type(page, 'Delete');
  }
});

test('mistakes show only if asked, and the first can be gone back to', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`);
  await sees(page, 'rated');
  await cell(page, 1).click();
  await type(page, '1', 'ArrowRight', '9', 'ArrowRight', '3');
  assert.deepEqual(await cellsWith(page, '[data-flag]'), []);
  await setting(page, 'Show mistakes');
  assert.deepEqual(await cellsWith(page, '[data-flag="mistake"]'), [2]);
  await press(page.locator('.report'), 'Back to my first mistake');
  await sees(page, 'Went back 2 moves');
  assert.equal(await board(page), `41${FIRST.puzzle.slice(2)}`);
});

test('hints mend slips, come in three stages, and finish the puzzle', async (t) => {
  const page = await open(t, `?s=${'.'.repeat(9)}${FIRST.answer.slice(9, 78)}...`, PHONE);
  const hint = page.getByRole('region', { name: 'Hint' });
  await press(page, '9');
  await cell(page, 1).tap();
  await press(page, 'Centre');
  await press(page, '2');
  await press(page, 'Hint');
  await sees(hint, 'cannot be finished with your digit in r1c1');
  await press(hint, 'Erase');
  await press(page, 'Hint');
  await sees(hint, 'centre marks in r1c2 leave out');
  await press(page, 'Check');
  await sees(page, '1 missing mark.');
  assert.deepEqual(await cellsWith(page, '[data-flag="lost"]'), [1]);
  // The same hint again is not counted again.
  await press(page, 'Hint');
  await press(hint, 'Restore the marks');

  for (let blanks = 12; blanks > 0; blanks--) {
    await press(page, 'Hint');
    await sees(hint, 'Where to look');
    assert.equal((await cellsWith(page, '[data-area]')).length, 9);
    await press(hint, 'Which technique?');
    assert.equal(await page.locator('.answer').count(), 0);
    await press(hint, 'Show the reasoning');
    await page.locator('.answer').waitFor();
    await press(hint, 'Apply');
  }
  assert.equal(await board(page), FIRST.answer);
  assert.match(await page.getByRole('region', { name: 'Result' }).innerText(), /14\s+hints/);
  await assertFitsWidth(page);
});

test('the walk-through draws a chain, ends on the last cell, and leaves the game', async (t) => {
  const line = projectFile('tests/fixtures/rated.tsv').match(/^(.{81})\t7\.2\tForcing Chain/m);
  const page = await open(t, `?s=${line[1]}`, PHONE);
  await sees(page, 'rated about 7.2');
  await tool(page, 'Walk me through it');
  await press(page, 'Hardest');
  await page.getByText('Follow it link by link').click();
  await sees(page, /^Suppose r\dc\d is not \d\.$/);
  assert.ok((await page.locator('.overlay .strong, .overlay .weak').count()) >= 3);
  assert.ok((await page.locator('.board [data-role="removed"]').count()) >= 1);
  await assertFitsWidth(page);
  await page.getByRole('slider').press('End');
  assert.equal((await board(page)).replace(/\d/g, ''), '.');
  await press(page, 'Back to the game');
  assert.equal(await board(page), line[1]);
});

test('the timer stops while paused, hides the board, and survives a reload', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`, { prepare: (it) => it.clock.install() });
  const time = () => page.getByRole('timer').innerText();
  await press(page, '1');
  await page.clock.runFor(120_000);
  await press(page, 'Pause');
  const paused = await time();
  assert.match(paused, /^2:\d\d$/);
  assert.equal(await board(page), '.'.repeat(81));
  await page.clock.runFor(120_000);
  assert.equal(await time(), paused);
  await page.reload();
  assert.equal(await board(page), '.'.repeat(81));
  assert.match(await time(), /^2:\d\d$/);
  await press(page, 'Go on');
  assert.equal(await board(page), `41${FIRST.puzzle.slice(2)}`);
});

test('two tabs keep their own games, and share one if it is the same', async (t) => {
  const one = await open(t, `?s=${FIRST.puzzle}`);
  const two = await one.context().newPage();
  await two.goto(one.url());
  await cell(one, 1).press('1');
  await cell(two, 1).and(two.locator('[data-digit="1"]')).waitFor();
  await cell(two, 2).press('7');
  await cell(one, 2).and(one.locator('[data-digit="7"]')).waitFor();

  await two.goto(one.url().replace(FIRST.puzzle, SECOND.puzzle));
  await cell(two, 0).press('4');
  await cell(one, 3).press('3');
  await Promise.all([one.reload(), two.reload()]);
  assert.equal(await board(one), `4173${FIRST.puzzle.slice(4)}`);
  assert.equal(await board(two), `4${SECOND.puzzle.slice(1)}`);

  await press(two, 'New puzzle');
  await press(two, 'Remove');
  await press(two, 'Put back');
  await two.getByRole('button', { name: '61 to fill' }).click();
  await press(two, 'Undo');
  assert.equal(await board(two), `417${FIRST.puzzle.slice(3)}`);
});

test('a game saved in format 1 opens with its marks, history, time and settings', async (t) => {
  const stored = {
    'ninefold:sudoku': projectFile('tests/fixtures/sudoku-v2.json'),
    [GAME_KEY]: projectFile('tests/fixtures/sudoku-game-v1.json'),
  };
  const page = await open(t, '#/sudoku', { stored });
  await sees(page, '1 wrong digit');
  assert.match(await labelOf(page, 2), /corner marks 1 2$/);
  assert.match(await labelOf(page, 3), /corner marks 2, centre marks 3 9$/);
  assert.match(await page.getByRole('timer').innerText(), /^12:[345]\d$/);
  await press(page, 'Redo');
  assert.match(await board(page), /^49\.\.6/);
});

test('a game saved in format 2 opens with its pause, colours, attempts and settings', async (t) => {
  const stored = {
    'ninefold:sudoku': projectFile('tests/fixtures/sudoku-v3.json'),
    [GAME_KEY]: projectFile('tests/fixtures/sudoku-game-v2.json'),
  };
  const page = await open(t, '#/sudoku', { stored });
  await sees(page, '25 Dec, rated 2.6');
  assert.equal(await page.getByRole('timer').innerText(), '12:34');
  await press(page, 'Go on');
  assert.equal(await labelOf(page, 0), 'row 1, column 1, 4, given, green slants');
  assert.equal(await page.locator('.marks.centre').count(), 1);
  assert.ok(await page.getByRole('switch', { name: 'Digit first' }).isChecked());
  await press(page, 'Redo');
  assert.match(await page.getByRole('timer').innerText(), /^[01]:\d\d$/);
});

test('a finish whose time format 1 wiped is no result', async (t) => {
  const givens = `.${FIRST.answer.slice(1)}`;
  const moves = [[[0, 4]], [[0, 4]]];
  const game = { version: 1, givens, moves, done: 1, seconds: 0, hints: 0, playedAt: 0 };
  const stored = { [`ninefold:sudoku-game:${givens}`]: JSON.stringify(game) };
  const page = await open(t, `?s=${givens}`, { stored });
  await sees(page, 'it sets no record');
  assert.doesNotMatch(await page.locator('.finish').innerText(), /no hints|0:00/);
});

test('the list of games that was format 1 is carried over whole', async (t) => {
  const stored = { 'ninefold:sudoku': projectFile('tests/fixtures/sudoku-v1.json') };
  const page = await open(t, '#/sudoku', { stored });
  assert.match(await board(page), /^4983\.\.7\.2/);
  await page.reload();
  await press(page, 'New puzzle');
  await press(page, 'Copy one in from paper');
  assert.equal(await board(page), `${'.'.repeat(80)}7`);
});

test('a damaged game is set aside, and with storage full is left where it is', async (t) => {
  const damaged = projectFile('tests/fixtures/sudoku-game-v1.json').replace(
    '"done": 3',
    '"done": 9',
  );
  const fill = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  };
  for (const [script, notice] of [
    [() => {}, 'was set aside'],
    [fill, 'storage is blocked or full'],
  ]) {
    const prepare = (page) => page.addInitScript(script);
    const page = await open(t, `?s=${FIRST.puzzle}`, { stored: { [GAME_KEY]: damaged }, prepare });
    await sees(page, notice);
    await cell(page, 1).press('1');
    assert.equal(await board(page), `41${FIRST.puzzle.slice(2)}`);
    assert.ok((await page.evaluate(() => Object.values(localStorage))).includes(damaged));
  }
});

test('an Undo that is held down stops at the puzzle before a paste', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`);
  await cell(page, 1).press('1');
  await paste(page, cell(page, 0), SECOND.puzzle);
  await cell(page, 0).press('4');
  await page.keyboard.down('Control');
  for (let repeats = 0; repeats < 6; repeats++) await page.keyboard.down('z');
  await sees(page, 'Back in your previous puzzle');
  assert.equal(await board(page), `41${FIRST.puzzle.slice(2)}`);
});

test('the finish tells of a look at the solution, in a later attempt too', async (t) => {
  const page = await open(t, `?s=.${FIRST.answer.slice(1)}`);
  await press(page, 'Solve');
  await sees(page, 'exactly one solution');
  await press(page, 'Undo');
  await press(page, '4');
  await sees(page, 'with a look at the solution');
  await tool(page, 'Start again');
  await press(page, 'Undo');
  await sees(page, 'with a look at the solution');
  await press(page, 'Redo');
  await press(page, '4');
  await tool(page, 'Walk me through it');
  await sees(page, 'Step 1 of 1');
  await page.keyboard.press('Escape');
  await sees(page, 'with a look at the solution');
  assert.match(await page.getByLabel('Result').innerText(), /\b0\s*hints/);
});

test('a phone on its side shows the whole board beside the pad', async (t) => {
  const page = await open(t, '#/sudoku', { ...PHONE, viewport: { width: 740, height: 340 } });
  const grid = await page.getByRole('grid').boundingBox();
  const pad = await page.getByRole('group', { name: 'Digits' }).boundingBox();
  assert.ok(grid.height <= 340 && pad.x > grid.x + grid.width && pad.y < grid.y + grid.height);
  await assertFitsWidth(page);
});

test('a tab that could not save does not later write over one that could', async (t) => {
  const one = await open(t, `?s=${FIRST.puzzle}`);
  await one.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      Storage.prototype.setItem = setItem;
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await cell(one, 1).press('1');
  await sees(one, 'storage is blocked or full');
  const two = await one.context().newPage();
  await two.goto(one.url());
  await cell(two, 2).press('7');
  await cell(one, 2).and(one.locator('[data-digit="7"]')).waitFor();
  await cell(one, 3).press('3');
  await two.reload();
  assert.match(await board(two), /^4.73/);
});
