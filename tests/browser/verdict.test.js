// A verdict is true: with a known gap planted, the page names the side whose code is the faster.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fixture, packed } from '../support/packs.js';
import { planted } from '../support/races.js';
import { checkerSource, press, sees, useSite } from './site.js';

const open = useSite();

/**
 * On its way to the worker, the checker `slow` is replaced by four runs of `fast`. That goes by id
 * and not by place, so a swap anywhere between the code on show and the verdict gives the wrong side.
 */
function plantGap({ slow, fast }) {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] === 'startRace') {
      const lineup = message.argumentList[0].value;
      lineup.contenders = lineup.contenders.map(({ id }) => ({
        id: fast,
        workload: id === slow ? 4 : 1,
      }));
    }
    post.call(this, message, ...rest);
  };
}

for (const [address, button, left, right] of [
  ['#/quiz', 'Reveal', 'sums_first', 'digits_first'],
  ['#/lab?left=packed_list', 'Race', 'packed_list', 'simd_sieve'],
]) {
  for (const [winner, fast, slow] of [
    ['left', left, right],
    ['right', right, left],
  ]) {
    test(`in ${address}, a quarter of the work on the ${winner} wins about fourfold`, async (t) => {
      const page = await open(t, address, {
        prepare: (it) => it.addInitScript(plantGap, { slow, fast }),
      });
      const code = page.locator(`.checker[data-side="${winner}"] > .code`);
      assert.equal(await code.textContent(), checkerSource(fast));
      await press(page, button);
      const verdict = await page.locator('.verdict').first().innerText();
      const [, side, factor] = /^(\w+) is ([\d.]+)× faster$/.exec(verdict) ?? [];
      assert.equal(side?.toLowerCase(), winner, verdict);
      assert.ok(factor > 3 && factor < 5.3, verdict);

      const time = (of) => page.locator(`.time-bars [data-side="${of}"] dd`).first().innerText();
      assert.equal(
        parseFloat(await time('left')) < parseFloat(await time('right')),
        winner === 'left',
      );
      if (address !== '#/quiz') return;
      const { verdict: marked, ratio } = await page
        .locator('[data-round]')
        .evaluate((it) => ({ ...it.dataset }));
      assert.deepEqual([marked, ratio > 1], [winner, winner === 'left']);
    });
  }
}

// Gaps that are wide on any processor, with the winner on each side.
for (const [address, winner, name] of [
  ['#/quiz/branches/5', 'left', 'with a branch'],
  ['#/quiz/arithmetic/7', 'right', '16 at a time'],
  ['#/quiz/javascript/2', 'right', 'push'],
]) {
  test(`in ${address}, “${name}” wins on the ${winner}`, async (t) => {
    const page = await open(t, address);
    await press(page, 'Reveal');
    assert.equal(await page.locator('[data-verdict]').getAttribute('data-verdict'), winner);
    await sees(page.locator(`.checker[data-side="${winner}"] figcaption`), name);
  });
}

test('in a shared round, the verdict goes with the code on show, at the size and with the wasm that it names', async (t) => {
  // JavaScript lists the case named 1 first, though it stands second.
  const source = `${planted({ 4: 4, 1: 1 }).replace(/cases = { ("1".*?\n {4}}),\n("4".*\n {4}})/s, 'cases = { $2,\n$1')}
export const sizes = [1, 2];
await WebAssembly.compile(await (await fetch(new URL('./a.wasm', import.meta.url))).arrayBuffer());`;
  const files = { 'a.wasm': Buffer.from('\0asm\x01\0\0\0').toString('base64url') };
  const pack = {
    ...fixture('pack-file-v1'),
    rounds: [{ title: 'Planted', source, size: 2, files }],
  };
  const page = await open(t, `#/quiz/shared/1?pack=${packed(pack)}`);
  await sees(page.locator('.checker[data-side="right"]'), 'repeat < 1');
  await press(page, 'Reveal');
  const { verdict, ratio } = await page
    .locator('[data-verdict]')
    .evaluate((it) => ({ ...it.dataset }));
  assert.ok(verdict === 'right' && ratio > 0.18 && ratio < 0.34, `${verdict} at ${ratio}`);
});
