// Equality and fingerprints, held to Node's own deep equality on seeded random values.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { deepEqual } from '../../lib/race/equality.js';
import { fingerprint } from '../../lib/race/fingerprint.js';
import { makeInputs } from '../../lib/race/inputs.js';

/** Its `slip`-th choice is made otherwise, which usually changes one part of the value. */
async function randomValue(seed, slip) {
  const setup = ({ random }) => {
    let choices = 0;
    const pick = (items) =>
      items[(Math.floor(random() * items.length) + (++choices === slip)) % items.length];
    const some = (depth) => Array.from({ length: pick([1, 2, 3]) }, () => any(depth + 1));
    const leaves = [1, 2.5, Number.NaN, 'a', '1', null, undefined, true, 1n];
    const any = (depth) =>
      depth > 2
        ? pick(leaves)
        : pick([
            () => pick(leaves),
            () => some(depth),
            () => ({ ...some(depth) }),
            () => new Set(some(depth)),
            () => new Map(some(depth).map((key) => [key, any(depth + 1)])),
            () => Float64Array.of(pick([1, Number.NaN]), pick([2, 3])),
          ])();
    return [any(0)];
  };
  return (await makeInputs({ setup }, { seed }))[0];
}

test('values are equal exactly when Node finds them so, and a change moves the fingerprint', async () => {
  let unequal = 0;
  for (let seed = 0; seed < 3000; seed++) {
    const [value, twin, slipped] = [
      await randomValue(seed),
      await randomValue(seed),
      await randomValue(seed, 2 + (seed % 9)),
    ];
    assert.ok(
      deepEqual(value, twin) && fingerprint(value).hash === fingerprint(twin).hash,
      `${seed}`,
    );
    const isEqual = isDeepStrictEqual(value, slipped);
    assert.equal(deepEqual(value, slipped), isEqual, `${seed}`);
    assert.ok(isEqual || fingerprint(value).hash !== fingerprint(slipped).hash, `${seed}`);
    unequal += !isEqual;
  }
  assert.ok(unequal > 1000);
});

test('large Sets, long chains and circles are no obstacle', () => {
  const members = Array.from({ length: 200_000 }, (_, at) => at);
  assert.ok(deepEqual(new Set(members), new Set(members.toReversed())));
  const chain = members.reduce((next, value) => ({ value, next }), null);
  assert.ok(fingerprint(chain).parts > members.length);
  const circle = (value) => {
    const map = new Map([['value', value]]);
    return map.set('self', { map });
  };
  assert.deepEqual(
    [deepEqual(circle(1), circle(1)), deepEqual(circle(1), circle(2))],
    [true, false],
  );
});
