import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import {
  assertFitsWidth,
  clipboard,
  hangWorkers,
  PHONE,
  press,
  projectFile,
  sees,
  useSite,
} from './site.js';

const open = useSite();

const fixture = (name) => projectFile(`tests/fixtures/logic-${name}.json`);
const DRAFTS = { 'ninefold:logic': fixture('v1') };
const LINK = JSON.parse(fixture('link-v1'));

const field = (page) => page.getByRole('textbox', { name: 'Puzzle' });
const card = (page, name) => page.getByRole('region', { name, exact: true });
const verdict = (page, name) => page.locator(`[data-verdict="${name}"]`).waitFor();
const marks = (page) => page.locator('.logic-editor mark').allTextContents();
const linkTo = (text) => `#/logic?p=1.${deflateSync(text).toString('base64url')}`;
const savedTexts = (page) =>
  page.evaluate(() => JSON.parse(localStorage['ninefold:logic']).drafts.map(({ text }) => text));

async function choose(page, panel, name) {
  await press(page, panel);
  await page.getByRole('link', { name, exact: true }).click();
  await page.getByRole('heading', { name, exact: true }).waitFor();
}

async function reveal(page) {
  await press(page, 'Reveal');
  await card(page, 'For the setter').waitFor();
}

test('the athletes wait for a guess, and then show all sixteen hypotheses', async (t) => {
  const page = await open(t, '#/logic');
  await page.getByLabel('Jia', { exact: true }).selectOption('100m');
  await page.getByLabel('Yi', { exact: true }).selectOption('shot put');
  assert.deepEqual(await page.locator('main h3').allTextContents(), [
    'The clues',
    'Work it out',
    'Your guess',
  ]);
  await reveal(page);
  await sees(page, 'You got 1 of 2 right.');
  await page.getByRole('status').filter({ hasText: 'Unique: one solution. Jia won' }).waitFor();
  await card(page, 'Answer').getByRole('row', { name: 'A2 Ding won the high jump true' }).waitFor();
  const rows = card(page, 'Every hypothesis').locator('tbody tr');
  assert.equal(await rows.count(), 16);
  assert.equal(await rows.filter({ hasText: 'Falls.' }).count(), 15);
  await sees(rows.first(), 'Yi cannot win both the shot put and the high jump');
  assert.equal(await rows.first().getByRole('cell', { name: 'true, clashes' }).count(), 2);
  await page.reload();
  await sees(page, 'You got 1 of 2 right.');
});

test('by keyboard, each step highlights its clues and the grid fills in', async (t) => {
  const page = await open(t, '#/logic?puzzle=zebra');
  await page.getByRole('button', { name: 'Reveal' }).press('Enter');
  const grid = page.getByRole('group', { name: 'Logic grid' });
  const filled = () => grid.getByRole('img', { name: 'yes' }).count();
  await grid.waitFor();
  assert.deepEqual(
    [await marks(page), await filled()],
    [['The man in the middle house drinks milk'], 1],
  );
  await page.getByRole('button', { name: 'Next step' }).press('Enter');
  assert.deepEqual(
    [await marks(page), await filled()],
    [['The Norwegian lives in the first house'], 2],
  );
  await page.getByRole('slider', { name: 'Step' }).press('End');
  assert.equal(await filled(), 25);
  assert.equal(await grid.getByRole('img', { name: 'no' }).count(), 100);
});

test('every puzzle in the gallery and every starter solves, and fits a phone', async (t) => {
  const page = await open(t, '#/logic?starter=blank', PHONE);
  const expected = JSON.parse(projectFile('tests/fixtures/logic/classics.json'));
  const addresses = async (panel) => {
    await press(page, panel);
    const links = page.getByRole('navigation', { name: panel }).getByRole('link');
    return links.evaluateAll((all) => all.map(({ hash, textContent }) => [hash, textContent]));
  };
  const puzzles = await addresses('Gallery');
  const starters = (await addresses('Write')).slice(0, -1);
  assert.deepEqual([puzzles.length, starters.length], [17, 4]);
  for (const [hash, title] of [...puzzles, ...starters]) {
    await page.evaluate((address) => location.assign(address), hash);
    await page.getByRole('heading', { name: title, exact: true }).waitFor();
    const id = /puzzle=(.*)/.exec(hash)?.[1];
    if (id) await reveal(page);
    await verdict(page, id ? expected[`${id}.txt`].verdict : 'unique');
    await assertFitsWidth(page);
  }
});

test('typing solves, points out a slip and mends it', async (t) => {
  const page = await open(t, '#/logic?starter=blank');
  await field(page).fill('people: 🦊, Bob\nThe thief is one of people.');
  await verdict(page, 'ambiguous');
  await sees(page, 'Where two solutions differ');
  await field(page).pressSequentially('\nFact: 🦊 is the theif');
  await sees(page, '“theif” is not a name');
  assert.deepEqual(await marks(page), ['theif']);
  assert.equal(await page.locator('[data-verdict]').count(), 0);
  await press(page, 'Change to “thief”');
  await verdict(page, 'unique');
  await field(page).press('Control+End');
  await field(page).pressSequentially('\nBob is the thief');
  await sees(page, 'Lines 3 and 4 contradict each other');
});

test('a pasted puzzle shows how it was read, and the reading can be taken over', async (t) => {
  const page = await open(t, '#/logic', PHONE);
  await page.getByRole('link', { name: 'Paste', exact: true }).click();
  await page.getByRole('heading', { name: 'A blank page' }).waitFor();
  const text =
    'It was a <b>wet</b> day. Ann is taller than Bob. Cy is shorter than Bob. Who is tallest?';
  await field(page).fill(text);
  await sees(card(page, 'Answer'), 'one sentence was not used');
  const rows = page.locator('.logic-reading li');
  await sees(rows.first(), 'It was a <b>wet</b> day.');
  await sees(rows.nth(1), 'people: Ann, Bob, Cy');
  await assertFitsWidth(page);
  await press(page, 'Edit this reading');
  assert.match(await field(page).inputValue(), /^# It was.*\npeople: Ann, Bob, Cy\n/);
  await page.getByRole('button', { name: 'Edit this reading' }).waitFor({ state: 'detached' });
  await sees(card(page, 'Answer'), 'Ann is tallest');
  await field(page).press('Control+z');
  assert.equal(await field(page).inputValue(), text);
});

test('a clue with two readings offers both', async (t) => {
  const page = await open(t, '#/logic?starter=blank');
  const lists = 'Names: Ann, Bob\nMonths: June, July\nTimes: 9 am, 10 am\n';
  await field(page).fill(`${lists}Ann came before Bob.`);
  await page.getByRole('button', { name: /before Bob in times/ }).waitFor();
  await press(page, 'Change to “Ann is before Bob in months”');
  await verdict(page, 'ambiguous');
});

test('the lines of the guide make a puzzle', async (t) => {
  const page = await open(t, '#/logic?starter=blank');
  const examples = page.getByRole('group', { name: 'Guide' }).getByRole('definition');
  await examples.first().waitFor();
  await field(page).fill((await examples.allTextContents()).join('\n'));
  await page.locator('[data-verdict]').waitFor();
});

test('a change starts a draft of its own, and Back and Forward keep both', async (t) => {
  const page = await open(t, '#/logic', { stored: DRAFTS });
  const [older] = await savedTexts(page);
  const original = await field(page).inputValue();
  const changed = original.replace('Each of them is half right', 'At least one statement is true');
  await field(page).fill(changed);
  await verdict(page, 'ambiguous');
  await page.goBack();
  await card(page, 'Your guess').waitFor();
  assert.equal(await field(page).inputValue(), original);
  await page.goForward();
  await page.reload();
  assert.equal(await field(page).inputValue(), changed);
  await choose(page, 'Gallery', 'Four suspects');
  await page.evaluate((address) => location.assign(address), LINK.address);
  await sees(page, 'From a link');
  assert.deepEqual(await savedTexts(page), [changed, older]);
});

test('a saved draft opens, and deleting it can be undone', async (t) => {
  const page = await open(t, '#/logic', { stored: DRAFTS });
  await choose(page, 'Drafts', 'Who ate the cake?');
  await sees(page, 'Zoë is the eater.');
  const saved = await savedTexts(page);
  await press(page, 'Drafts');
  await press(page, 'Delete Who ate the cake?');
  assert.deepEqual(await savedTexts(page), []);
  await press(page, 'Restore Who ate the cake?');
  assert.deepEqual(await savedTexts(page), saved);
});

test('drafts of an unknown version are set aside', async (t) => {
  const page = await open(t, '#/logic', { stored: { 'ninefold:logic': '{"version":9}' } });
  await press(page, 'Drafts');
  await sees(page, 'was set aside');
});

test('a link carries a puzzle, whose names stay text', async (t) => {
  const page = await open(t, LINK.address);
  await reveal(page);
  await sees(card(page, 'Answer'), '<img src=x onerror=alert(1)> is the winner.');
  assert.equal(await page.locator('main img').count(), 0);
  const changed = `${LINK.text}\nFact: Zoë is the winner`;
  await field(page).fill(changed);
  await verdict(page, 'impossible');
  await press(page, 'Copy link');
  const other = await open(t, new URL(await clipboard(page)).hash);
  assert.equal(await field(other).inputValue(), changed);
});

test('an address that leads nowhere says why, and offers the gallery', async (t) => {
  const page = await open(t, '#/logic');
  for (const [address, cause] of [
    [LINK.address.slice(0, -9), 'damaged or cut short'],
    ['#/logic?p=2.AAAA', 'newer Ninefold'],
    [linkTo('x'.repeat(5e6)), 'more text than a puzzle can have'],
    [linkTo('\n'.repeat(249_000)), 'which is 2,000 lines'],
    ['#/logic?draft=gone', 'not in this browser'],
    ['#/logic?puzzle=constructor', 'no such puzzle'],
  ]) {
    await page.evaluate((hash) => location.assign(hash), address);
    await page.getByRole('alert').filter({ hasText: cause }).waitFor();
    await page.getByRole('link', { name: 'The five athletes' }).waitFor();
  }
});

test('long lists are paged, and long names do not widen a phone', async (t) => {
  const dials = `dials: ${'W'.repeat(80)}, b, c, d\ndigits: 0 to 9\nEach of dials has one of digits`;
  const claims = Array.from(
    { length: 30 },
    (_, at) => `${at + 1}. Exactly ${at + 1} of the statements are false.`,
  );
  const page = await open(t, linkTo([dials, ...claims].join('\r\n')), PHONE);
  await card(page, 'Your guess').waitFor();
  await assertFitsWidth(page);
  await reveal(page);
  await sees(page, 'Ambiguous: more than 1,000 solutions');
  await press(page, 'Later solutions');
  await sees(page, '2 of 1,000');
  await press(page, 'Later hypotheses');
  await sees(page, '17–31 of 31');
  await assertFitsWidth(page);
});

for (const [fault, prepare, act, message] of [
  ['hangs', hangWorkers, (page) => press(page, 'Cancel'), 'Cancelled.'],
  [
    'is lost',
    (page) => page.route('**/worker-*.js', (route) => route.abort()),
    () => {},
    'background worker',
  ],
]) {
  test(`after a worker that ${fault}, the next try works`, async (t) => {
    const page = await open(t, '#/logic?starter=knights', { prepare });
    await act(page);
    await sees(page, message);
    await page.unrouteAll();
    await press(page, 'Try again');
    await verdict(page, 'unique');
  });
}
