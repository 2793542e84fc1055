import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLASS_KEY, fixture, measurement, packed, packNamed, played } from '../support/packs.js';
import { audit } from './audit.js';
import { becomes, clipboard, downloaded, PHONE, press, secondTab, sees, useSite } from './site.js';

const open = useSite();

function result(name, browser, guess, ratio) {
  const verdict = ratio > 1 ? 'left' : 'right';
  const reading = ratio && { verdict, ratio, low: ratio / 1.01, high: ratio * 1.01 };
  const rounds = [{ id: 'a', number: 3, title: '<i>Third</i>', guess, reading }];
  return { play: `${name} ${ratio}`, pack: 'memory', title: 'Memory', name, browser, rounds };
}

const linkTo = (it) => `https://example.test/ninefold/#/class?r=${packed(it)}`;
const names = (page) =>
  page.locator('.people [scope="row"]').evaluateAll((rows) => rows.map((it) => it.firstChild.data));

async function paste(page, text) {
  await page.getByLabel('Result links').fill(text);
  await press(page, 'Add');
}

test('a result link carries a game to another browser, and a second link to it counts once', async (t) => {
  const pack = packNamed('memory');
  const student = await open(
    t,
    '#/quiz/memory',
    played(pack, () => measurement('left', 8)),
  );
  const copied = async (other) => {
    await becomes(
      async () =>
        press(student, 'Copy result link').then(
          async () => ![other, ''].includes(await clipboard(student)),
        ),
      true,
    );
    return clipboard(student);
  };
  const points = await student.locator('.points strong').innerText();
  const nameless = await copied();
  await student.getByLabel('Your name').fill('Seat 4');
  const named = await copied(nameless);

  const page = await open(t, named.slice(named.indexOf('#')));
  await sees(page, '1 result added');
  await paste(page, nameless);
  await sees(page, '0 results added. 1 link was to a game that is already here.');
  assert.match(
    await page.locator('.people tr + tr').innerText(),
    new RegExp(`^Seat 4\\s+Chrome \\d+ on \\w+\\s+7\\s+${points}\\s`),
  );
  assert.deepEqual(
    await page.locator('.room-round h3').allInnerTexts(),
    pack.rounds.map(({ title }, at) => `${at + 1}. ${title}`),
  );
});

test('many links are drawn together, and every pasted line is accounted for', async (t) => {
  const page = await open(t, '#/class', PHONE);
  const [a, b, c, d, e] = [
    result('=1+1', 'Chrome 140 on Android', 4, 8),
    result('<img src=x>', 'Safari 18 on iPhone', 4, 0.5),
    result('Séat "3"', 'Chrome 139 on Android', 1, 2),
    result('', 'Firefox 141', 0.25, undefined),
    result('cut', 'Firefox 141', 1, 2),
  ].map(linkTo);
  const forged = result('forged', 'Firefox 141', 1, 2);
  forged.rounds[0].reading.verdict = 'right';
  const wrapped = `https://mail.example.test/?url=${encodeURIComponent(d)}&x=1`;
  const bad = [e.slice(0, -12), 'https://example.test/#/quiz', linkTo(forged), linkTo('not JSON')];
  await paste(
    page,
    [`[10:02] here: <${a}>.`, 'thanks!', '', `${b}${c}`, wrapped, ...bad].join('\r\n'),
  );
  await sees(page, '4 results added. 1 line had no link.');
  const problems = await page.locator('.problem').allInnerTexts();
  [
    /^Line 6.*cut short/,
    /^Line 7.*not a result link/,
    /^Line 8.*no race gives/,
    /^Line 9.*something else/,
  ].forEach((cause, at) => void assert.match(problems[at], cause));
  assert.equal(await page.getByLabel('Result links').inputValue(), bad.join('\n'));

  assert.equal(await page.locator('.room-round h3').innerText(), '3. <i>Third</i>');
  await sees(page, 'Guesses: 2 left, 1 level and 1 right. In the middle: left is 2× faster.');
  await sees(
    page,
    'Devices: 2 left and 1 right. In the middle: left is 2× faster. The devices disagree on the winner. 1 device gave no usable timing.',
  );
  assert.deepEqual(
    await page
      .locator('.room-chart g')
      .evaluateAll((rows) => rows.map((it) => it.querySelectorAll('circle').length)),
    [4, 2, 1],
  );
  assert.deepEqual(await names(page), ['=1+1', '<img src=x>', 'Séat "3"', 'No name']);
  await audit(page);

  const rows = (await downloaded(page, 'Export CSV')).trimEnd().split('\r\n');
  assert.equal(
    rows[0],
    '\ufeffresult,name,browser,pack,packTitle,round,roundTitle,guess,verdict,ratio,low,high,miss,version',
  );
  assert.match(
    rows[1],
    /^1,"'=1\+1","Chrome 140 on Android","memory","Memory",3,"<i>Third<\/i>",4,"left",8,7\.92\d*,8\.08,2,1$/,
  );
  assert.match(rows[4], /^4,"","Firefox 141",.*,0\.25,,,,,,1$/);
});

test('results are kept, follow other tabs, and can be put back', async (t) => {
  const stored = { [`ninefold:${CLASS_KEY}`]: JSON.stringify(fixture('class-v1')) };
  const page = await open(t, fixture('result-link-v1').hash, { stored });
  await sees(page, 'already here');
  await sees(page, '7. A list or a tree');
  const other = await secondTab(page, `#/class?r=${packed(result('Seat 2', 'Firefox 141', 1, 2))}`);
  await becomes(() => names(page), ['Seat 2', 'A student']);
  await press(other, 'Clear all');
  await becomes(() => names(page), []);
  await press(other, 'Put back');
  await press(page, 'Remove Seat 2');
  await becomes(() => names(other), ['A student']);
  await other.reload();
  await becomes(() => names(other), ['A student']);
});

test('a link is read however a mail or a chat has mangled it', async (t) => {
  const page = await open(t, '#/class');
  const manglings = [
    (link) => link.replace(/.{76}/g, '$&\n'),
    (link) => `> ${link.replace(/.{72}/g, '$&\n> ')}\nthanks`,
    (link) => `_${link}_`,
    (link) => `${link}Sent`,
    (link) => link.replace(/[_-]/g, '\\$&'),
    (link) => `https://guard.example.test/v3/__${link}__;!!abc$`,
  ];
  const texts = manglings.map((mangle, at) =>
    mangle(linkTo(result(`Seat ${at}`, 'Firefox', 1, 2))),
  );
  await paste(page, texts.join('\n'));
  await sees(page, '6 results added. 1 line had no link.');
});

test('links that are opened in many tabs at once are all kept', async (t) => {
  const page = await open(t, '#/class');
  const seats = [1, 2, 3, 4, 5].map((seat) => `Seat ${seat}`);
  await Promise.all(
    seats.map((name) => secondTab(page, `#/class?r=${packed(result(name, 'Firefox', 1, 2))}`)),
  );
  await becomes(async () => (await names(page)).sort(), seats);
});
