// A verdict is true: with a known gap planted, the page names the side whose code is the faster.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, projectFile, useSite } from './site.js';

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
      assert.equal(await code.textContent(), projectFile(`src/magic/checkers/${fast}.rs`));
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
