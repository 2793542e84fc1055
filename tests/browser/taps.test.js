// A control that has just appeared under a finger does not take the second tap.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FIRST, SECOND } from '../support/judge.js';
import { board } from './board.js';
import { PHONE, press, projectFile, sees, useSite } from './site.js';

const open = useSite();
const named = (page, name) => page.getByRole('button', { name, exact: true });

/**
 * Taps a control, and again in the same place `apart` ms later. The events are given those times, so
 * a slow machine changes nothing. `under` is first moved to lie there, wherever it was drawn.
 */
async function tapTwice(page, control, { under, apart = 150 } = {}) {
  await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  async function tap(time) {
    const heard = await page.evaluateHandle((value) => {
      Object.defineProperty(Event.prototype, 'timeStamp', { value, configurable: true });
      return {
        lifted: new Promise((end) => addEventListener('touchend', () => setTimeout(end, 100))),
      };
    }, time);
    await page.touchscreen.tap(point.x, point.y);
    await heard.evaluate(({ lifted }) => lifted);
  }
  await tap(1e6);
  await under?.evaluate((element, { x, y }) => {
    const place = `left: ${x - 20}px; top: ${y - 15}px; width: 150px`;
    element.style.cssText = `position: fixed; z-index: 9; ${place}`;
    if (!element.contains(document.elementFromPoint(x, y))) throw new Error('it is not there');
  }, point);
  await tap(1e6 + apart);
}

function beforeRoundFour(t) {
  const quiz = { ...JSON.parse(projectFile('tests/fixtures/quiz-v1.json')), at: 2 };
  return open(t, '', { ...PHONE, stored: { 'ninefold:quiz': JSON.stringify(quiz) } });
}

for (const [apart, isPressed] of [
  [150, false],
  [900, true],
]) {
  test(`a tap ${apart} ms after Next ${isPressed ? 'reaches' : 'does not reach'} the next round`, async (t) => {
    let page = await beforeRoundFour(t);
    await tapTwice(page, named(page, 'Next'), {
      under: page.locator('[data-round="4"] .guess > button'),
      apart,
    });
    assert.equal(await named(page, 'Reveal').isDisabled(), isPressed);

    page = await beforeRoundFour(t);
    const slider = page.locator('[data-round="4"] input');
    await tapTwice(page, named(page, 'Next'), { under: slider, apart });
    assert.equal((await slider.inputValue()) !== '2', isPressed);
  });
}

test('two taps on a saved game write nothing in it', async (t) => {
  const stored = {
    [`ninefold:sudoku-game:${FIRST.puzzle}`]: projectFile('tests/fixtures/sudoku-game-v1.json'),
  };
  const page = await open(t, `?s=${SECOND.puzzle}`, { ...PHONE, stored });
  await press(page, 'New puzzle');
  await tapTwice(page, page.getByRole('button', { name: '63 to fill' }), {
    under: named(page, '7'),
  });
  assert.equal(await board(page), `49${FIRST.puzzle.slice(2)}`);
});

test('a control that slides under a finger which is already down does not take the tap', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`, PHONE);
  await named(page, '7').evaluate((seven) => {
    let touches = 0;
    addEventListener('touchstart', ({ touches: [{ clientX, clientY }] }) => {
      const place = `left: ${clientX - 40}px; top: ${clientY - 25}px; width: 80px`;
      if (++touches === 2) seven.style.cssText = `position: fixed; z-index: 9; ${place}`;
    });
  });
  await tapTwice(page, named(page, 'Erase'));
  assert.equal(await board(page), FIRST.puzzle);
});

test('a button that changes its words takes one tap of two', async (t) => {
  const stored = { 'ninefold:logic': projectFile('tests/fixtures/logic-v1.json') };
  const page = await open(t, '#/logic', { ...PHONE, stored });
  await press(page, 'Drafts');
  await tapTwice(page, named(page, 'Delete Who ate the cake?'));
  await sees(page, /^Restore$/);
});

test('a control that stays takes both taps', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`, PHONE);
  for (const digit of '123') await press(page, digit);
  await tapTwice(page, named(page, 'Undo'));
  assert.equal(await board(page), `41${FIRST.puzzle.slice(2)}`);
});

test('a double click that closes a hint does not press what slides under it', async (t) => {
  const page = await open(t, `?s=${FIRST.puzzle}`, PHONE);
  await press(page, 'Hint');
  const clicks = await page.evaluateHandle(() => {
    const heard = [];
    document.addEventListener('click', ({ target }) => heard.push(target.textContent));
    return heard;
  });
  await page.getByRole('button', { name: 'Close' }).dblclick();
  assert.deepEqual(await clicks.jsonValue(), ['Close']);
});
