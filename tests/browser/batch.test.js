import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { FIRST, SECOND } from '../support/judge.js';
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
