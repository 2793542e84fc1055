import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { EXPORTS } from '../support/exports.js';
import { FIRST, SECOND } from '../support/judge.js';
import { paste } from './board.js';
import {
  assertFitsWidth,
  chooseFile,
  downloaded,
  hangWorkers,
  PHONE,
  press,
  sees,
  useSite,
} from './site.js';

const open = useSite();

function fileOf(t, contents) {
  const folder = mkdtempSync(join(tmpdir(), 'ninefold-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'puzzles.txt'), contents);
  return join(folder, 'puzzles.txt');
}

test('pasted puzzles get totals by verdict, and open on the board', async (t) => {
  const page = await open(t, '#/batch', PHONE);
  const lines = [
    FIRST.puzzle,
    FIRST.puzzle.slice(1),
    '11'.padEnd(81, '.'),
    '.'.repeat(81),
    SECOND.puzzle,
  ];
  await page.getByLabel('Puzzles').fill(lines.join('\n'));
  await press(page, 'Solve all');
  await sees(page, '5 puzzles in');
  assert.deepEqual(await page.locator('.chip').allInnerTexts(), [
    'All: 5',
    'Solved: 2',
    'Multiple solutions: 1',
    'No solution: 1',
    'Unreadable: 1',
  ]);
  await sees(page, 'line 2: 80 cells');
  await assertFitsWidth(page);

  await page.getByRole('link', { name: 'Logic' }).click();
  await sees(page, 'Your guess');
  await page.goBack();
  await press(page, 'Solved: 2');
  await sees(page, '1–2 of 2');
  const link = page.getByRole('link', { name: 'Open puzzle 5' });
  const [board] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
  assert.equal(await board.getByRole('gridcell').nth(6).getAttribute('data-digit'), '5');
});

test('a million puzzles can be cancelled, and otherwise come back in order', async (t) => {
  // A cycle of seven, so that parts put back in the wrong order would show.
  const cycle = [FIRST, SECOND, FIRST, FIRST, SECOND, SECOND, SECOND];
  const text = (key) =>
    cycle
      .map((sample) => `${sample[key]}\n`)
      .join('')
      .repeat(142_858)
      .slice(0, 82e6);
  const path = fileOf(t, text('puzzle'));
  const page = await open(t, '#/batch', { prepare: hangWorkers });
  page.setDefaultTimeout(120_000);
  await chooseFile(page, 'Choose a file', path);
  await press(page, 'Cancel');
  await sees(page, 'Cancelled');

  await page.unrouteAll();
  await chooseFile(page, 'Choose a file', path);
  await sees(page, 'Solved: 1,000,000');
  await press(page, 'Later');
  await sees(page, '21–40 of 1,000,000');
  assert.ok((await downloaded(page, 'Download results')) === text('answer'));
});

test('the CSV has each answer beside its line and puzzle, and skipped lines are counted', async (t) => {
  const page = await open(t, '#/batch');
  const twice = '11'.padEnd(81, '.');
  const lines = ['Monday', FIRST.puzzle, FIRST.puzzle.slice(0, 20), '', twice];
  await page.getByLabel('Puzzles').fill(lines.join('\n'));
  await press(page, 'Solve all');
  await sees(page, 'Skipped 2 lines with no puzzle: lines 1 and 4.');
  assert.deepEqual((await downloaded(page, 'Download CSV')).trimEnd().split('\r\n'), [
    'line,puzzle,verdict,solution,cause',
    `2,"${FIRST.puzzle}","solved","${FIRST.answer}",""`,
    '3,"","unreadable","","20 cells, where a puzzle has 81"',
    `5,"${twice}","no solution","","duplicate givens, 1 at r1c1 and r1c2"`,
  ]);
});

test('every program’s export gives its answers', async (t) => {
  const page = await open(t, '#/batch');
  for (const { path, name, answers } of EXPORTS) {
    await chooseFile(page, 'Choose a file', path);
    await sees(page, `From “${name}”`);
    const lines = (await downloaded(page, 'Download results')).trimEnd();
    assert.deepEqual(lines.replace(/:.*/g, '').split('\n'), answers, name);
  }
});

test('"Solve all" after a file or a long paste solves that, until it is removed', async (t) => {
  const page = await open(t, '#/batch');
  const solveAgain = async (total) => {
    await sees(page, total);
    const card = await page.locator('.origin').elementHandle();
    await press(page, 'Solve all');
    await card.waitForElementState('hidden');
    await sees(page, total);
    await press(page, 'Remove');
  };
  await page.getByLabel('Puzzles').fill(FIRST.puzzle);
  await chooseFile(page, 'Choose a file', fileOf(t, `${SECOND.puzzle}\n`.repeat(3)));
  await solveAgain('All: 3');
  await paste(page, page.getByLabel('Puzzles'), `${SECOND.puzzle}\n`.repeat(700));
  await solveAgain('All: 700');
  await press(page, 'Solve all');
  await sees(page, '1 puzzle in');
});

test('a download that the browser has no room for says so', async (t) => {
  const page = await open(t, '#/batch');
  await page.getByLabel('Puzzles').fill(FIRST.puzzle);
  await press(page, 'Solve all');
  await sees(page, 'Solved: 1');
  await page.evaluate(() => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException('', 'NotReadableError'));
  });
  await press(page, 'Download results');
  await sees(page, 'no room for a file this large');
});

test('a dropped UTF-16 file is read', async (t) => {
  const page = await open(t, '#/batch');
  await page.getByLabel('Puzzles').waitFor();
  const bytes = [
    ...Buffer.from(`\ufeffMonday\r\n${FIRST.puzzle.match(/.{9}/g).join('\r\n')}`, 'utf16le'),
  ];
  const dataTransfer = await page.evaluateHandle((contents) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(contents)], 'grid.txt'));
    return data;
  }, bytes);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await sees(page, FIRST.answer);
});

test('no puzzle, or too large a file, is refused with the reason', async (t) => {
  const page = await open(t, '#/batch');
  await press(page, 'Add examples');
  await press(page, 'Solve all');
  await sees(page, 'Solved: 4');
  await page.getByLabel('Puzzles').fill('hello');
  await press(page, 'Solve all');
  await sees(page, 'No puzzle found');
  assert.equal(await page.getByText('Solved: 4').count(), 0);
  await chooseFile(page, 'Choose a file', 'docs/screenshot.png');
  await sees(page, 'This is a picture (.png), not plain text; type out what it shows.');
  const path = fileOf(t, '');
  truncateSync(path, 250_000_001);
  await chooseFile(page, 'Choose a file', path);
  await sees(page, 'That is 251 MB, and the limit is 250 MB');
});
