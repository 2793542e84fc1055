// Digit first, colours, copying in, links to games, the puzzle of the day and printing.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateSudoku, solveSudoku } from '../../lib/index.js';
import { FIRST, SECOND } from '../support/judge.js';
import { fixture } from '../support/packs.js';
import { board, cell, cellsWith, labelOf, padded, paste, setting, tool } from './board.js';
import { becomes, blockStorage, clipboard, PHONE, press, running, sees, useSite } from './site.js';

const open = useSite();

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const labels = (page, ...cells) => Promise.all(cells.map((index) => labelOf(page, index)));

/** Are these wholly on the screen, with nothing over them? */
function areInSight(page, ...selectors) {
  const isClear = (selector) => {
    const part = document.querySelector(selector);
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const at = (y) => document.elementFromPoint((left + right) / 2, y);
    return part.contains(at(top + 3)) && part.contains(at(bottom - 3));
  };
  return Promise.all(selectors.map((selector) => page.evaluate(isClear, selector)));
}

test('digit first: the chosen key goes where you tap, and lights up its marks', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`, PHONE);
  await press(page, 'Fill in all candidates');
  await page.getByRole('switch', { name: 'Digit first' }).check();
  // The puzzle has no 9 yet.
  await press(page, '9');
  assert.equal(await board(page), FIRST.puzzle);
  assert.equal(await page.locator('[data-mark="9"][data-same]').count(), 64);
  for (const index of [1, 9, 1]) await cell(page, index).tap();
  assert.match(await board(page), /^4\.{5}8\.593/);

  await cell(page, 0).tap();
  await press(page, 'Corner');
  await cell(page, 11).tap();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  for (const label of await labels(page, 11, 12)) assert.match(label, /corner marks 4,/);
  await press(page, 'Erase');
  await cell(page, 9).tap();
  assert.equal(await board(page), FIRST.puzzle);
});

test('colours have a pattern each and can be undone, and marks never overprint', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`);
  await press(page, 'Colour');
  for (let index = 0; index < 6; index++) await cell(page, index).press(`${index + 1}`);
  const patterns = await page
    .locator('.board .tint')
    .evaluateAll((tints) => tints.map((tint) => getComputedStyle(tint).backgroundImage));
  assert.equal(new Set(patterns.map((it) => it.replace(/color\(.*?\)/g, ''))).size, 6);
  await press(page, 'Undo');
  assert.deepEqual(await cellsWith(page, ':has(.tint)'), [0, 1, 2, 3, 4]);

  for (const digit of '123456789') await cell(page, 1).press(`Control+Digit${digit}`);
  const spots = () =>
    cell(page, 1)
      .locator('[data-mark]')
      .evaluateAll((marks) => marks.map((mark) => mark.getBoundingClientRect().toJSON()));
  const places = await spots();
  const ranks = (side) =>
    places.map((it) => [...new Set(places.map((all) => all[side]))].indexOf(it[side]));
  assert.deepEqual([ranks('x').join(''), ranks('y').join('')], ['012012012', '000111222']);
  await setting(page, '3 × 3 places');
  await cell(page, 1).press('Shift+Digit5');
  assert.equal((await spots()).length, 9);
});

test('copying in goes like typing, and what was copied is kept', async (t) => {
  const page = await open(t, `?s=${SECOND.puzzle}`);
  await press(page, 'New puzzle');
  await press(page, 'Copy one in from paper');
  await press(page, 'Solve');
  await sees(page, 'The board has no givens');
  assert.deepEqual(await cellsWith(page, '[aria-readonly="true"]'), []);
  await press(page, '4');
  await press(page, 'Blank');
  await page.keyboard.type('0.7');
  await page.keyboard.press('Backspace');
  assert.equal(await board(page), padded('4'));
  await page.keyboard.type(FIRST.puzzle.slice(4, 75));
  await press(page, 'Play it');
  await press(page, 'New puzzle');
  await sees(page, '64 to fill');
});

test('mending a given keeps the player’s digits, and a half-copied puzzle', async (t) => {
  const page = await open(t, `?s=${padded('')}`);
  await cell(page, 0).press('7');
  await paste(page, cell(page, 0), `9${FIRST.puzzle.slice(1)}`);
  await cell(page, 1).press('1');
  await tool(page, 'Edit the givens');
  await sees(page, 'that you were copying in is kept');
  await page.reload();
  await cell(page, 0).press('4');
  await press(page, 'Play it');
  assert.equal(await board(page), `41${FIRST.puzzle.slice(2)}`);
  assert.equal(await labelOf(page, 1), 'row 1, column 2, 1');
  await press(page, 'New puzzle');
  await page.getByRole('button', { name: '80 to fill' }).click();
  assert.equal(await board(page), padded('7'));
});

test('a link carries a game, spares the game that is there, and says if it is cut', async (t) => {
  const { address } = fixture('sudoku-link-v1');
  const sender = await open(t, address);
  await sees(sender, 'This game was under way');
  assert.deepEqual(await labels(sender, 0, 1, 3), [
    'row 1, column 1, 4, given, green slants',
    'row 1, column 2, 9',
    'row 1, column 4, blank, corner marks 2, centre marks 3 9',
  ]);
  await cell(sender, 4).press('6');
  await sender.reload();
  await tool(sender, 'Copy a link to my game');
  const link = await clipboard(sender);

  const receiver = await open(t, `?s=${FIRST.puzzle}`);
  await cell(receiver, 1).press('1');
  await paste(receiver, cell(receiver, 0), link);
  await sees(receiver, 'Undo brings back your own game');
  assert.match(await board(receiver), /^49\.\.6/);
  assert.deepEqual(await labels(receiver, 0, 2, 3), await labels(sender, 0, 2, 3));
  await press(receiver, 'Undo');
  await receiver.goto(link.slice(0, -8));
  await sees(receiver, 'damaged or cut short');
  assert.equal(await board(receiver), `41${FIRST.puzzle.slice(2)}`);
});

test('a link to a game brings its digits from the middle of a message', async (t) => {
  const page = await open(t, `?s=${SECOND.puzzle}`);
  const link = new URL(fixture('sudoku-link-v1').address, page.url());
  await paste(page, cell(page, 0), `I am stuck:\nsee ${link}, please`);
  await sees(page, 'This game was under way');
  assert.equal(await labelOf(page, 1), 'row 1, column 2, 9');
});

test('the list of keys names a Mac’s own', async (t) => {
  const onMac = () => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });
  const page = await open(t, '#/sudoku', running(onMac));
  await page.getByText('How to play').click();
  await sees(page, '⌘V');
  assert.equal(await page.getByText('Ctrl+V').count(), 0);
});

test('the puzzle of the day is the one whose seed is the local date', async (t) => {
  const prepare = (page) => page.clock.setFixedTime('2027-01-31T23:30:00Z');
  const page = await open(t, '#/sudoku', { prepare, timezoneId: 'Asia/Tokyo' });
  await press(page, 'New puzzle');
  await press(page, 'Puzzle of the day');
  await press(page, 'Hard 1 Feb, not begun');
  await sees(page, '1 Feb, rated');
  assert.equal(await board(page), await generateSudoku({ level: 'hard', seed: 20270201 }));
  await press(page, 'New puzzle');
  await sees(page, /^1 Feb, \d+ to fill$/);
});

test('new puzzles print six to a page, and each has its answer in the key', async (t) => {
  const page = await open(t, '#/sudoku', running('window.print = () => (window.printed = true)'));
  await tool(page, 'Print');
  await page.getByLabel('Puzzles').selectOption('easy');
  await page.getByLabel('On each page').selectOption('6');
  await page.getByLabel('Add an answer key').check();
  await press(page, 'Print them');
  await page.waitForFunction(() => window.printed);
  const cells = await page.locator('.print-sheet td').allTextContents();
  const grids = cells
    .map((digit) => digit || '.')
    .join('')
    .match(/.{81}/g);
  assert.equal(new Set(grids).size, 12);
  for (const [index, puzzle] of grids.slice(0, 6).entries()) {
    assert.deepEqual((await solveSudoku(puzzle)).solutions, [grids[index + 6]]);
  }
  const margin = { top: '15mm', right: '15mm', bottom: '15mm', left: '15mm' };
  const pdf = await page.pdf({ format: 'Letter', margin });
  assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, 2);
});

test('on a small phone the board stays in sight with a message, a hint or a notice', async (t) => {
  const page = await open(t, '?s=123', { ...SMALL_PHONE, ...running(blockStorage) });
  await sees(page, 'could not be read');
  await becomes(() => areInSight(page, '.board', '.report'), [true, true]);
  await page.evaluate(() => scrollTo(0, 0));
  await press(page, 'Check');
  await sees(page, 'No mistakes');
  await becomes(() => areInSight(page, '.board', '.report'), [true, true]);

  await page.evaluate(() => scrollTo(0, 0));
  await press(page, '4');
  await sees(page, 'storage is blocked');
  await becomes(() => areInSight(page, '.board', '.moves .primary'), [true, true]);
  await press(page, 'Dismiss');
  await press(page, 'Hint');
  await page.locator('.lesson').waitFor();
  await becomes(() => areInSight(page, '.board', '.lesson .primary'), [true, true]);
});

test('a puzzle after the hash opens although a query was added before it', async (t) => {
  const page = await open(t, `?from=chat#/sudoku?s=${FIRST.puzzle}`);
  await becomes(() => board(page), FIRST.puzzle);
});
