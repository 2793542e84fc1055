// Packs that visitors write: making, sending, playing and refusing them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { fixture, packed } from '../support/packs.js';
import { audit } from './audit.js';
import {
  becomes,
  chooseFile,
  clipboard,
  downloaded,
  PHONE,
  press,
  secondTab,
  sees,
  useSite,
} from './site.js';

const open = useSite();

const PACK = fixture('pack-file-v1');
const withRound = (fields) => ({ ...PACK, rounds: [{ ...PACK.rounds[1], ...fields }] });
const titles = (page) =>
  page.getByLabel('Title', { exact: true }).evaluateAll((all) => all.map((it) => it.value));
const openFile = (page, bytes) =>
  chooseFile(page, 'Open a file', {
    name: 'p.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(bytes),
  });

test('races from the lab become a pack, which travels as a link or a file and opens for editing', async (t) => {
  const page = await open(t, '#/lab?example=strings', PHONE);
  await sees(page, 'export const cases');
  await press(page, 'Share as a quiz round');
  await sees(page, 'A round takes two cases, and this race has 3.');
  await page.getByLabel('Open').selectOption('example=lookup');
  await sees(page, 'export const sizes');
  await press(page, 'Share as a quiz round');
  await page.getByLabel('Question').fill('?'.repeat(700));
  await page.reload();
  await sees(page, 'This is 100 characters too long.');
  await page.getByLabel('Question').fill(PACK.rounds[0].question);
  await page.getByLabel('Explanation').fill(PACK.rounds[0].explanation);
  await page.getByLabel('Size to race').fill('5');
  await sees(
    page,
    'It cannot be played yet. Round 1: Its size must be one of its race’s, which are 4, 32, 256 and 2048.',
  );
  await page.getByLabel('Size to race').fill('4');
  await page.evaluate(() => location.assign('#/lab?example=sum'));
  await sees(page, 'xs.reduce');
  await press(page, 'Share as a quiz round');
  await press(page, `In “${PACK.title}”`);
  await sees(page, 'carry the whole quiz');
  await audit(page);
  assert.deepEqual(JSON.parse(await downloaded(page, 'Download')), PACK);
  await press(page, 'Copy link');
  const link = await clipboard(page);

  const other = await open(t, link.slice(link.indexOf('#')));
  await other.getByRole('link', { name: 'Edit a copy' }).click();
  const both = PACK.rounds.map(({ title }) => title);
  await becomes(() => titles(other), both);
  await press(other, 'Down: Round 1');
  await press(other, 'Remove: Round 1');
  assert.deepEqual(await titles(other), [both[0]]);
  await press(other, 'Put it back');
  await other.reload();
  await becomes(() => titles(other), both.toReversed());
});

test('someone else’s pack is marked, waits for a press, and its words stay text', async (t) => {
  const words = '<img src=x onerror=alert(1)>';
  const source = `export const cases = { '${words}': () => 1, b() { throw new Error('origin ' + origin); } };`;
  const pack = {
    ...withRound({ title: words, question: `\`${words}\``, explanation: words, source }),
    title: words,
  };
  let frames = 0;
  const prepare = (page) => page.on('frameattached', () => frames++);
  const page = await open(t, `#/quiz/shared?pack=${packed(pack)}).`, { prepare });
  await sees(page, 'Someone else’s quiz');
  await audit(page);
  await setTimeout(500);
  assert.equal(frames, 0);
  assert.equal(await page.locator('.reason').count(), 0);
  await press(page, 'Reveal');
  await sees(page, 'threw Error: origin null');
  await press(page, 'Go on without a timing');
  assert.deepEqual(
    await page.locator('h1, h2, .change, .reason').allTextContents(),
    Array(4).fill(words),
  );
  await press(page, 'Next');
  await sees(page, `1. ${words}`);
  assert.equal(await page.locator('main img').count(), 0);
});

test('a damaged or oversized pack is refused at once, with the cause', async (t) => {
  const page = await open(t, '#/author');
  const refusals = [
    [JSON.stringify(PACK).slice(0, -9), 'damaged or cut short'],
    [{ kind: 'ninefold backup' }, 'not a Ninefold pack'],
    [{ ...PACK, version: 2 }, 'made by a newer Ninefold'],
    [{ ...PACK, rounds: Array(51).fill(PACK.rounds[0]) }, '50 rounds at most, and this one has 51'],
    [{ ...PACK, rounds: [null] }, 'Round 1 is damaged'],
    [withRound({ explaination: '' }), 'Round 1 has a field “explaination”'],
    [withRound({ title: 7 }), 'The title of round 1 is missing, or is not text'],
    [withRound({ files: { 'a.wasm': '*' } }), 'A file in round 1 is damaged'],
    [withRound({ source: ' '.repeat(450_000) }), '400 KB at most'],
  ];
  for (const [pack, cause] of [
    ...refusals,
    [readFileSync('docs/screenshot.png'), 'a picture (.png), not a Ninefold pack'],
  ]) {
    await openFile(
      page,
      typeof pack === 'string' || Buffer.isBuffer(pack) ? pack : JSON.stringify(pack),
    );
    await page.getByText(cause).filter({ hasText: '“p.json” was not opened' }).waitFor();
  }
  for (const [pack, cause] of [
    ...refusals,
    [' '.repeat(50e6), 'more text than a pack can have'],
    [withRound({ source: '\nlet 1' }), 'Round 1: Syntax error on line 2'],
    [withRound({ question: '?'.repeat(601) }), 'has 601 characters, and can have 600'],
    [{ ...PACK, rounds: [] }, 'has no rounds'],
  ]) {
    await page.evaluate((hash) => location.assign(hash), `#/quiz/shared?pack=${packed(pack)}`);
    await page.getByRole('alert').getByText(cause).waitFor();
  }
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('a pack of version 1 opens from its link, its file however saved, and its draft', async (t) => {
  const stored = { 'ninefold:packs': JSON.stringify(fixture('packs-v1')) };
  const page = await open(t, fixture('pack-link-v1').hash, { stored });
  await sees(page, 'Does a Set pay at this size?');
  const text = JSON.stringify(PACK, undefined, 4).replaceAll('\n', '\r\n');
  for (const bytes of [`\ufeff${text}`, Buffer.from(`\ufeff${text}`, 'utf16le')]) {
    await page.evaluate(() => location.assign('#/author'));
    await becomes(
      () => titles(page),
      PACK.rounds.map(({ title }) => title),
    );
    await openFile(page, bytes);
    await page.locator('[data-round="1"]').getByText('The size is 4.').waitFor();
  }
});

test('two tabs follow each other’s edits of a pack', async (t) => {
  const stored = { 'ninefold:packs': JSON.stringify(fixture('packs-v1')) };
  const page = await open(t, '#/author', { stored });
  const other = await secondTab(page);
  await other.getByLabel('Title', { exact: true }).first().fill('One');
  await becomes(async () => (await titles(page))[0], 'One');
  await page.getByLabel('Title', { exact: true }).last().fill('Two');
  await becomes(() => titles(other), ['One', 'Two']);
});
