// Each stored format, in two tabs. A tab that is awake follows the other. One that is asleep hears
// nothing, as a frozen one does, and still destroys nothing when it is used.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { FIRST, SECOND } from '../support/judge.js';
import { board, cell, setting } from './board.js';
import { becomes, press, projectFile, running, secondTab, sees, useSite } from './site.js';

const open = useSite();

const ASLEEP = running(() => {
  for (const type of ['storage', 'visibilitychange', 'pageshow']) {
    addEventListener(type, (event) => window.isAwake || event.stopImmediatePropagation(), true);
  }
});

const storedIn = (page, key) =>
  page.evaluate((it) => JSON.parse(localStorage[`ninefold:${it}`] ?? null), key);

/** Tabs are separate processes, so what one stores takes a moment to reach another. */
async function reaches(from, to) {
  const all = (page) => page.evaluate(() => ({ ...localStorage }));
  await becomes(async () => isDeepStrictEqual(await all(to), await all(from)), true);
}

test('quiz: an older tab keeps the newer answers, and tabs follow each other', async (t) => {
  const older = await open(t, '', ASLEEP);
  await older.getByRole('slider').waitFor();
  const [newer, watching] = [await secondTab(older), await secondTab(older)];
  await newer.getByRole('slider').fill('-2');
  await becomes(() => watching.getByRole('slider').inputValue(), '-2');
  await press(newer, 'Reveal');
  await press(newer, 'Next');
  await watching.locator('[data-round="2"]').waitFor();
  const answered = await storedIn(newer, 'pack:magic');

  await reaches(newer, older);
  await older.getByRole('slider').fill('3');
  await older.locator('[data-round="2"]').waitFor();
  assert.deepEqual(await storedIn(older, 'pack:magic'), answered);
  assert.deepEqual(
    answered.answers.map(({ guess }) => guess),
    [4],
  );
});

test('quiz: a round revealed in an older tab keeps the answer that it already has', async (t) => {
  const older = await open(t, '', ASLEEP);
  await older.getByRole('slider').waitFor();
  const saved = projectFile('tests/fixtures/pack-v2.json');
  await older.evaluate((text) => localStorage.setItem('ninefold:pack:magic', text), saved);
  await press(older, 'Reveal');
  await older.locator('[data-round="4"]').waitFor();
  assert.deepEqual((await storedIn(older, 'pack:magic')).answers[0], JSON.parse(saved).answers[0]);
});

for (const [name, label] of [
  ['lab', 'Your checker, in JavaScript'],
  ['batch', 'Puzzles'],
]) {
  const stored = {
    [`ninefold:${name}`]: JSON.stringify({ version: 1, tab: 'own', draft: 'start' }),
  };
  const field = (page) => page.getByLabel(label, { exact: true });
  const other = (page) => page.locator('.other-versions pre').allTextContents();

  test(`${name}: tabs follow each other, and two edits of the text keep both`, async (t) => {
    const older = await open(t, `#/${name}`, { stored, ...ASLEEP });
    await field(older).waitFor();
    const [newer, watching] = [await secondTab(older), await secondTab(older)];
    await field(newer).fill('newer work');
    await becomes(() => field(watching).inputValue(), 'newer work');
    assert.deepEqual(await other(watching), []);

    await reaches(newer, older);
    await field(older).press('End');
    await field(older).press('!');
    for (const tab of [older, newer]) {
      await becomes(() => other(tab), ['start!']);
      assert.equal(await field(tab).inputValue(), 'newer work');
    }
    await newer.reload();
    await press(newer, 'Swap with the one above');
    await becomes(() => other(watching), ['newer work']);
    assert.equal(await field(watching).inputValue(), 'start!');
    watching.once('dialog', (question) => question.accept());
    await press(watching, 'Discard');
    await becomes(() => other(newer), []);
  });

  test(`${name}: a text that could not be saved outlives another tab's`, async (t) => {
    const full = await open(t, `#/${name}`, { stored });
    await full.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await field(full).fill('only here');
    const address = full.url();
    await full.getByRole('link', { name: 'Logic' }).click();
    const roomy = await secondTab(full, address);
    await field(roomy).fill('saved');
    await reaches(roomy, full);
    await full.goBack();
    await becomes(() => other(full), ['only here']);
  });
}

test('where storage has no room for a swap, both versions are still there after a reload', async (t) => {
  const stored = {
    'ninefold:batch': JSON.stringify({ version: 1, draft: 'one' }),
    'ninefold:versions:batch': JSON.stringify({ version: 1, texts: ['other'] }),
  };
  for (const refused of Object.keys(stored)) {
    const page = await open(t, '#/batch', { stored });
    await page.evaluate((full) => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        if (key === full) throw new DOMException('full', 'QuotaExceededError');
        setItem.call(this, key, text);
      };
    }, refused);
    await press(page, 'Swap with the one above');
    assert.equal(await page.getByLabel('Puzzles').inputValue(), 'other');
    await page.reload();
    const { texts } = await storedIn(page, 'versions:batch');
    assert.deepEqual(
      new Set([(await storedIn(page, 'batch')).draft, ...texts]),
      new Set(['one', 'other']),
    );
  }
});

test('quiz: a reveal is finished, though another tab turns to another round', async (t) => {
  const stored = { 'ninefold:quiz': projectFile('tests/fixtures/quiz-v1.json') };
  const revealing = await open(t, '', { stored });
  const held = new Promise((resolve) => revealing.route('**/worker-*.js', resolve));
  await revealing.reload();
  await press(revealing, 'Reveal');
  const other = await secondTab(revealing);
  await press(other, 'Round 1');
  await reaches(other, revealing);
  await (await held).continue();
  await revealing.locator('[data-round="4"][data-verdict]').waitFor();
});

test('a tab that slept catches up when it is looked at', async (t) => {
  const older = await open(t, '#/batch', ASLEEP);
  await older.getByLabel('Puzzles').waitFor();
  const newer = await secondTab(older);
  await newer.getByLabel('Puzzles').fill('newer');
  await reaches(newer, older);
  await older.evaluate(() => {
    window.isAwake = true;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  assert.equal(await older.getByLabel('Puzzles').inputValue(), 'newer');
});

const DRAFTS = { 'ninefold:logic': projectFile('tests/fixtures/logic-v1.json') };
const puzzle = (page) => page.getByRole('textbox', { name: 'Puzzle' });
const drafts = async (page) => (await storedIn(page, 'logic')).drafts.map(({ text }) => text);

test('logic: tabs follow each other, and two edits of a draft keep both', async (t) => {
  const older = await open(t, '#/logic?draft=mjl2x0k7abc', { stored: DRAFTS, ...ASLEEP });
  await puzzle(older).waitFor();
  const [newer, watching] = [await secondTab(older), await secondTab(older)];
  await puzzle(watching).waitFor();
  await puzzle(newer).fill('1. False');
  await becomes(() => puzzle(watching).inputValue(), '1. False');
  await reaches(newer, older);
  await puzzle(older).fill('1. True');
  await sees(older, 'both versions are kept as drafts');
  await puzzle(older).fill('1. True.');
  await becomes(() => drafts(newer), ['1. True.', '1. False']);
  assert.equal(await puzzle(newer).inputValue(), '1. False');
});

test('logic: Delete in two tabs deletes, and Restore restores', async (t) => {
  const older = await open(t, '#/logic', { stored: DRAFTS, ...ASLEEP });
  const [newer, watching] = [await secondTab(older), await secondTab(older)];
  const before = await drafts(older);
  for (const tab of [older, newer, watching]) await press(tab, 'Drafts');
  for (const [action, after] of [
    ['Delete', []],
    ['Restore', before],
  ]) {
    await press(newer, `${action} Who ate the cake?`);
    await becomes(() => watching.locator('.logic-drafts li').count(), after.length);
    await reaches(newer, older);
    await press(older, `${action} Who ate the cake?`);
    assert.deepEqual(await drafts(older), after);
  }
});

test('sudoku: settings changed in two tabs both hold', async (t) => {
  const older = await open(t, '#/sudoku', ASLEEP);
  await board(older);
  const newer = await secondTab(older);
  await setting(newer, 'Show mistakes');
  await reaches(newer, older);
  await setting(older, 'Show the timer');
  await newer.getByRole('timer').waitFor({ state: 'hidden' });
  assert.equal(await newer.getByLabel('Show the timer').isChecked(), false);
  assert.deepEqual((await storedIn(newer, 'sudoku')).settings, {
    tidy: true,
    mistakes: true,
    timer: false,
    places: true,
    digitFirst: false,
  });
});

test('sudoku: it reopens on the puzzle last played, not on a link that was only opened', async (t) => {
  const playing = await open(t, `?s=${FIRST.puzzle}`);
  await cell(playing, 1).press('1');
  const linked = await secondTab(playing, `?s=${SECOND.puzzle}`);
  await sees(linked, 'rated');
  const reopened = async () => (await board(await secondTab(playing, './#/sudoku'))).slice(0, 9);
  assert.equal(await reopened(), '41....8.5');
  await cell(linked, 0).press('4');
  assert.equal(await reopened(), '4.....52.');
  await cell(playing, 2).press('7');
  assert.equal(await reopened(), '417...8.5');
});

test('sudoku-game: an older tab adds to the newer moves, and removes them whole', async (t) => {
  const older = await open(t, `?s=${FIRST.puzzle}`, ASLEEP);
  await sees(older, 'rated');
  const newer = await secondTab(older);
  await cell(newer, 1).press('1');
  await reaches(newer, older);
  await cell(older, 2).press('7');
  await becomes(() => board(newer), `417${FIRST.puzzle.slice(3)}`);
  await press(older, 'Pause');
  await press(newer, 'Go on');
  await reaches(newer, older);

  await older.goto(older.url().replace(FIRST.puzzle, SECOND.puzzle));
  await press(older, 'New puzzle');
  await cell(newer, 3).press('3');
  await reaches(newer, older);
  await press(older, 'Remove');
  await becomes(() => board(newer), FIRST.puzzle);
  await press(older, 'Put back');
  await becomes(() => board(newer), `4173${FIRST.puzzle.slice(4)}`);
});
