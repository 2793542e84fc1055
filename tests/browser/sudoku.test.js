import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EXPORTS, SOLUTION } from '../support/exports.js';
import { FIRST, SECOND } from '../support/judge.js';
import { board, cell, cellsWith, labelOf, padded, paste, tool } from './board.js';
import {
  assertFitsWidth,
  becomes,
  chooseFile,
  clipboard,
  closing,
  hangWorkers,
  PHONE,
  press,
  projectFile,
  sees,
  useSite,
} from './site.js';

const open = useSite();

test('both judge samples, pasted on the board and in the field, are solved', async (t) => {
  const page = await open(t, '#/sudoku');
  for (const [{ puzzle, answer }, target] of [
    [FIRST, cell(page, 0)],
    [SECOND, page.getByLabel('Or paste one')],
  ]) {
    if (puzzle === SECOND.puzzle) await press(page, 'New puzzle');
    await paste(page, target, `${puzzle}\r\n`);
    assert.equal(await board(page), puzzle);
    await press(page, 'Solve');
    await sees(page, 'exactly one solution');
    assert.equal(await board(page), answer);
  }
  // Solve and paste are both undone, and redone.
  const seen = [];
  for (const name of ['Undo', 'Undo', 'Undo', 'Redo', 'Redo', 'Redo']) {
    await press(page, name);
    seen.push(await board(page));
  }
  const back = [SECOND.puzzle, FIRST.answer, FIRST.puzzle];
  assert.deepEqual(seen, [...back, FIRST.answer, SECOND.puzzle, SECOND.answer]);
});

test('links open their puzzle, and keep the work done on another', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`);
  await cell(page, 1).press('1');
  await tool(page, 'Copy a link to the puzzle');
  const link = await clipboard(page);
  await page.goto(link.replace(/s=.*/, `bd=${SECOND.puzzle}`));
  assert.equal(await board(page), SECOND.puzzle);
  await page.goto(link);
  assert.equal(await board(page), `41${FIRST.puzzle.slice(2)}`);

  await press(page, 'New puzzle');
  await press(page, 'Copy one in from paper');
  await page.reload();
  assert.equal(await board(page), padded(''));
  await page.getByRole('link', { name: 'Quiz' }).click();
  await page.locator('[data-round="1"]').waitFor();
  await page.goBack();
  await page.getByRole('grid').waitFor();
});

test('the keyboard fills cells, conflicts are marked, and Check finds mistakes', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`);
  await cell(page, 0).press('9');
  await sees(page, 'That digit is a given');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('8');
  assert.deepEqual(await cellsWith(page, '[aria-invalid="true"]'), [1, 6]);
  await page.keyboard.press('Delete');
  assert.equal(await board(page), FIRST.puzzle);

  await page.keyboard.press('9');
  await press(page, 'Check');
  await sees(page, '1 wrong digit. See row 1, column 2.');
  assert.deepEqual(await cellsWith(page, '[data-flag="mistake"]'), [1]);
  await page.keyboard.press('1');
  await press(page, 'Check');
  await sees(page, 'No mistakes so far');
});

test('the pad finishes a puzzle on a phone', async (t) => {
  const page = await open(t, `?s=${FIRST.answer.slice(0, 80)}.`, PHONE);
  await cell(page, 80).tap();
  await press(page, '4');
  await press(page, 'Erase');
  await sees(page, '1 cell to fill');
  await press(page, '3');
  await sees(page, 'Solved, with no hints!');
  await sees(page, 'Your first easy puzzle');
  await assertFitsWidth(page);
});

test('duplicate givens, no solution and several are told apart', async (t) => {
  const page = await open(t, '#/sudoku');
  for (const [start, message] of [
    ['7.3.......7', /Duplicate givens\..*row 1, column 1; row 2, column 2/],
    ['12345678.........9', /No solution/],
    ['123', /Several solutions: 1,000 or more/],
  ]) {
    await paste(page, cell(page, 0), padded(start));
    await press(page, 'Solve');
    await sees(page, message);
  }
  assert.match(await board(page), /^123\d{78}$/);
  assert.ok((await cellsWith(page, '[data-flag="open"]')).length >= 4);

  // The board and the small digits are two different solutions.
  const other = (cells) => cells.map(({ dataset }) => dataset.other ?? dataset.digit).join('');
  const second = await page.getByRole('gridcell').evaluateAll(other);
  assert.notEqual(second, await board(page));
  await paste(page, cell(page, 0), second);
  await sees(page, 'Solved!');
  await sees(page, 'A full grid');
});

test('unreadable text is kept, stays text, and leaves the board alone', async (t) => {
  const page = await open(t, `?s=${encodeURIComponent('12<img src=x>')}`);
  await sees(page, 'link’s puzzle could not be read');
  assert.equal(await page.getByLabel('Or paste one').inputValue(), '12<img src=x>');
  const before = await board(page);
  await paste(page, cell(page, 0), FIRST.puzzle.slice(1));
  await sees(page, 'Line 1: 80 cells, where a puzzle has 81');
  assert.equal(await board(page), before);
  await press(page, 'Mend it');
  await paste(page, page.getByLabel('Or paste one'), FIRST.puzzle);
  assert.equal(await board(page), FIRST.puzzle);
});

test('a long search leaves the page alive, and can be cancelled', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`, { prepare: hangWorkers });
  // The first worker is the one that rates the puzzle.
  await page.getByRole('grid').waitFor();
  await becomes(() => page.workers().length, 1);
  const started = page.waitForEvent('worker');
  await press(page, 'Solve');
  const worker = await started;
  await Promise.all([closing(worker), press(page, 'Cancel')]);
  await sees(page, 'Search cancelled');
  assert.equal(await board(page), FIRST.puzzle);

  await page.unrouteAll();
  await press(page, 'Solve');
  await sees(page, 'exactly one solution');
});

test('a pasted grid is read, and further puzzles are mentioned', async (t) => {
  const page = await open(t, '#/sudoku');
  const rows = FIRST.puzzle.match(/.{9}/g).map((row) => [...row].join('\t').replaceAll('.', ''));
  await paste(page, cell(page, 0), `${rows.join('\n')}\n${SECOND.puzzle}`);
  await sees(page, 'The text has 1 more');
  assert.equal(await board(page), FIRST.puzzle);
});

test('other programs’ links and files open with the player’s digits and marks', async (t) => {
  const exported = (name) => projectFile(`tests/fixtures/exports/${name}`).trim();
  const givens = (page) => cellsWith(page, '[aria-readonly="true"]');
  const page = await open(t, new URL(exported('exchange_short_link.txt')).search);
  const puzzle = await board(page);
  const places = await givens(page);
  assert.match(puzzle, /^\.2138\.\.\.4/);

  await page.goto(
    page.url().replace(/[#?].*/, new URL(exported('sudokuwiki_s9b_link.txt')).search),
  );
  await sees(page, 'This game was under way');
  assert.match(await labelOf(page, 0), /centre marks 9$/);

  await press(page, 'New puzzle');
  await chooseFile(page, 'Open a file', 'docs/screenshot.png');
  await sees(page, 'This is a picture');
  await chooseFile(page, 'Open a file', 'tests/fixtures/exports/hodoku_library_plus.txt');
  await sees(page, 'Undo brings back your own game');
  assert.match(await board(page), /^\.2138\.5\.4/);
  assert.deepEqual(await givens(page), places);
  await paste(page, cell(page, 0), exported('marks_only_sukaku.txt'));
  await sees(page, 'That could not be pasted');
});

test('every program’s export opens on the board, or is refused with its cause', async (t) => {
  for (const { path, answers } of EXPORTS) {
    const page = await open(t, '#/sudoku');
    await press(page, 'New puzzle');
    await chooseFile(page, 'Open a file', path);
    if (answers[0] === SOLUTION) {
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
      await press(page, 'Solve');
      await becomes(() => board(page), SOLUTION);
    } else {
      await sees(page.getByRole('alert'), /Sukaku|not read here/);
    }
    await page.close();
  }
});

test('the classic search can be stepped and played, and leaves the game alone', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`, PHONE);
  await cell(page, 1).press('9');
  await tool(page, 'Watch the search');
  await press(page, 'Step');
  await sees(page, /Guess \d in row \d, column \d/);
  assert.equal((await board(page)).replaceAll('.', '').length, 18);
  await page.getByRole('slider').press('End');
  await press(page, 'Play');
  await sees(page, 'Every cell is filled');
  assert.equal(await board(page), FIRST.answer);
  assert.match(
    await page.locator('.stats').innerText(),
    /[1-9][\d,]*\s+guesses\s+[1-9][\d,]*\s+backtracks/,
  );
  await assertFitsWidth(page);
  await press(page, 'Back to the game');
  assert.equal(await board(page), `49${FIRST.puzzle.slice(2)}`);
});

test('a puzzle that is copied in says when it is unique, and becomes the game', async (t) => {
  const page = await open(t, `?s=.${SECOND.puzzle.slice(1, 79)}..`);
  await sees(page, 'A given may be missing');
  await press(page.locator('.report'), 'Edit the givens');
  await sees(page, /Not unique yet\. 16 givens/);
  await cell(page, 79).press('5');
  await cell(page, 78).press('5');
  await sees(page, 'Duplicate givens');
  await cell(page, 78).press('Delete');
  await cell(page, 79).press('3');
  await sees(page, 'Unique. These 17 givens');
  await press(page, 'Play it');
  await sees(page, /rated \d\.\d/);
  assert.equal((await cellsWith(page, '[aria-readonly="true"]')).length, 17);
  await tool(page, 'Copy a link to the puzzle');
  assert.ok((await clipboard(page)).endsWith(SECOND.puzzle.replaceAll('.', '0')));
  await press(page, 'New puzzle');
  await press(page, 'Copy one in from paper');
  await sees(page, 'Copy in the givens');
});

test('each level gives a new puzzle of that level, and a sheet to print', async (t) => {
  const page = await open(t, '#/sudoku');
  for (const level of ['Diabolical', 'Hard', 'Medium', 'Easy']) {
    await press(page, 'New puzzle');
    await page.getByRole('dialog').getByRole('button', { name: level }).click();
    await page.getByRole('heading', { name: new RegExp(`^${level} rated`) }).waitFor();
  }
  const puzzle = await board(page);
  await press(page, '5');
  await page.emulateMedia({ media: 'print' });
  const printed = await page.locator('body').innerText();
  assert.equal(printed.replace(/\s/g, ''), `NinefoldEasy,rated1.2${puzzle.replaceAll('.', '')}`);
});
