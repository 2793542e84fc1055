import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { FIRST } from '../support/judge.js';
import { CLASS_KEY } from '../support/packs.js';
import { audit } from './audit.js';
import { board, cell } from './board.js';
import {
  blockStorage,
  chooseFile,
  downloaded,
  PHONE,
  press,
  projectFile,
  running,
  secondTab,
  sees,
  useSite,
} from './site.js';

const open = useSite();

const fixture = (name) => JSON.parse(projectFile(`tests/fixtures/${name}.json`));
const BACKUP = projectFile('tests/fixtures/backup-v1.json');
const GAME = `sudoku-game:${FIRST.puzzle}`;
/** One value of each format. */
const EVERYTHING = {
  'pack:magic': fixture('pack-v2'),
  packs: fixture('packs-v1'),
  [CLASS_KEY]: fixture('class-v1'),
  'logic-marks:abc': fixture('logic-marks-v1'),
  races: fixture('races-v1'),
  lab: fixture('lab-v1'),
  batch: fixture('batch-v1'),
  logic: fixture('logic-v1'),
  sudoku: fixture('sudoku-v3'),
  [GAME]: fixture('sudoku-game-v2'),
  'versions:lab': fixture('versions-v1'),
  'quiz:unreadable:1766650000000': 'half a qu',
};

function holding(values) {
  const text = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
  const entries = Object.entries(values).map(([key, value]) => [`ninefold:${key}`, text(value)]);
  return { stored: Object.fromEntries(entries) };
}

async function contents(page) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  const value = (key, text) => (key.includes('unreadable') ? text : JSON.parse(text));
  return Object.fromEntries(entries.map(([key, text]) => [key.slice(9), value(key, text)]));
}

/** The fixture spells out a missing measurement, which storage leaves out. */
const withoutNulls = (value) =>
  JSON.parse(JSON.stringify(value, (_, part) => (part === null ? undefined : part)));

function restore(page, bytes) {
  return chooseFile(page, 'Restore', {
    name: 'b.json',
    mimeType: 'application/json',
    buffer: Buffer.from(bytes),
  });
}

test('a backup carries every format to another device, and no other site’s data', async (t) => {
  const { stored } = holding(EVERYTHING);
  const from = await open(t, '', { stored: { ...stored, neighbour: 'a secret' } });
  await from.getByRole('link', { name: 'Back it up' }).click();
  await sees(from, '3 answers');
  const file = await downloaded(from, 'Back up');
  assert.doesNotMatch(file, /a secret/);
  assert.deepEqual(Object.keys(JSON.parse(file)), Object.keys(JSON.parse(BACKUP)));

  // As it was downloaded, and as Notepad may save it again.
  for (const bytes of [file, Buffer.from(`\ufeff${file}\r\n`, 'utf16le')]) {
    const to = await open(t, '#/backup');
    await restore(to, bytes);
    await sees(to, 'Restored.');
    assert.deepEqual(await contents(to), withoutNulls(EVERYTHING));
    await restore(to, bytes);
    await sees(to, 'Nothing to add.');
  }
});

test('restoring over other work erases none of it, and says where the two differ', async (t) => {
  const [draft] = EVERYTHING.logic.drafts;
  const answer = { ...fixture('quiz-v1').answers[0], guess: 9 };
  const page = await open(t, '#/backup', {
    ...PHONE,
    ...holding({
      quiz: { version: 1, at: 1, draft: 1, answers: [answer] },
      lab: { version: 1, tab: 'own', draft: 'mine' },
      batch: { version: 1, draft: 'my list' },
      logic: { version: 1, drafts: [{ ...draft, text: '1. True' }] },
      sudoku: { version: 2, settings: { tidy: false, mistakes: false, timer: true } },
      [GAME]: { ...fixture('sudoku-game-v1'), moves: [[[1, 1]]], done: 1 },
    }),
  });
  await restore(page, BACKUP);
  await sees(page, 'other answers to 1 round of “Magic squares”');
  await sees(page, 'Undo shows the backup’s version');
  const merged = await contents(page);
  const guesses = ({ answers }) => answers.map(({ guess }) => guess);
  assert.deepEqual(guesses(merged['pack:magic']), guesses(fixture('quiz-v1')).with(0, 9));
  assert.deepEqual(guesses(merged['pack:solvers']), guesses(fixture('quiz-v1')));
  assert.deepEqual([merged.lab.draft, merged.batch.draft], ['mine', 'my list']);
  assert.deepEqual(
    new Set(merged['versions:lab'].texts),
    new Set([EVERYTHING.lab.draft, ...EVERYTHING['versions:lab'].texts]),
  );
  assert.deepEqual(merged['versions:batch'].texts, [EVERYTHING.batch.draft]);
  assert.deepEqual(
    new Set(merged.logic.drafts.map(({ text }) => text)),
    new Set(['1. True', draft.text]),
  );
  assert.deepEqual(merged.sudoku.settings, {
    tidy: false,
    mistakes: true,
    timer: true,
    places: true,
    digitFirst: false,
  });

  await restore(page, BACKUP);
  await sees(page, 'Nothing to add.');
  assert.deepEqual(await contents(page), merged);

  await page.getByRole('link', { name: 'Lab' }).click();
  await sees(page, 'Another version was kept');
  await audit(page);
  await page.getByRole('link', { name: 'Sudoku' }).click();
  assert.match(await board(page), /^41\./);
  await press(page, 'Undo');
  assert.match(await board(page), /^49\./);
});

test('a damaged file changes nothing, and says why', async (t) => {
  const page = await open(t, '#/backup', holding({ batch: { version: 1, draft: '' } }));
  const before = await contents(page);
  const backup = JSON.parse(BACKUP);
  const changed = (parts) => JSON.stringify({ ...backup, ...parts });
  const storing = (key, value) => changed({ stored: { ...backup.stored, [key]: value } });
  for (const [bytes, cause] of [
    ['', 'This file is empty'],
    [BACKUP.slice(0, -40), 'damaged or cut short'],
    ['{"version":1}', 'not a Ninefold backup'],
    [readFileSync('docs/screenshot.png'), 'This is a picture (.png), not a Ninefold backup'],
    [changed({ version: 2 }), 'of a newer kind'],
    [changed({ stored: null }), 'a part of it is missing'],
    [changed({ unreadable: { lab: 'x' } }), '“unreadable” part'],
    [storing('<b>chess</b>', {}), '“<b>chess</b>”, which is unknown'],
    [storing('lab:two', backup.stored.lab), '“lab:two”, which is unknown'],
    [storing(GAME, { ...backup.stored[GAME], done: 9 }), 'The sudoku game in this backup'],
    [storing(GAME, { ...backup.stored[GAME], hints: -3 }), 'The sudoku game in this backup'],
    [storing(GAME, { ...EVERYTHING[GAME], attempts: [] }), 'The sudoku game in this backup'],
    [storing(GAME, { ...EVERYTHING[GAME], day: 20261325 }), 'The sudoku game in this backup'],
    [storing('sudoku', { version: 2, settings: 'abc' }), 'The sudoku set-up in this backup'],
    [storing('logic', null), 'The list of logic drafts in this backup'],
    [storing('sudoku', fixture('sudoku-v1')), 'The sudoku set-up in this backup'],
  ]) {
    await restore(page, bytes);
    await page.getByText(cause).filter({ hasText: 'Nothing was changed.' }).waitFor();
    assert.deepEqual(await contents(page), before);
  }
});

test('a backup has the games of format 1, and what blocked storage could not take', async (t) => {
  const old = await open(t, '#/backup', holding({ sudoku: fixture('sudoku-v1') }));
  const { stored } = JSON.parse(await downloaded(old, 'Back up'));
  assert.deepEqual(
    new Set(Object.keys(stored)),
    new Set(['sudoku', ...fixture('sudoku-v1').games.map(({ givens }) => `sudoku-game:${givens}`)]),
  );

  const blocked = await open(t, '#/batch', running(blockStorage));
  await blocked.getByLabel('Puzzles').fill('typed');
  await blocked.getByRole('link', { name: 'Back it up' }).click();
  await sees(blocked, 'lasts only until you reload');
  assert.equal(JSON.parse(await downloaded(blocked, 'Back up')).stored.batch.draft, 'typed');
});

test('a first game, begun in another tab, is checked and backed up', async (t) => {
  const page = await open(t, '#/backup');
  await sees(page, 'No answers, games or drafts yet');
  await cell(await secondTab(page, `./?s=${FIRST.puzzle}`), 1).press('1');
  await sees(page, '1 game');
  const { stored, unreadable } = JSON.parse(await downloaded(page, 'Back up'));
  assert.deepEqual([GAME in stored, unreadable], [true, {}]);
});

test('persistent storage is asked for once, when there is something to keep', async (t) => {
  const count = () => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  };
  const page = await open(t, '#/lab', running(count));
  await press(page, 'Rank all');
  await page.getByRole('link', { name: 'Sudoku' }).click();
  await sees(page, 'rated');
  assert.equal(await page.evaluate(() => window.asked), 0);
  await cell(page, 2).press('1');
  await cell(page, 2).press('2');
  assert.equal(await page.evaluate(() => window.asked), 1);
});
