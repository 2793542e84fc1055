// The packs' data, their contenders' answers, and the compiled code that the page shows.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import binaryen from 'binaryen';
import { sidesOf } from '../../lib/race/sides.js';
import { holds } from '../../scripts/packs/claims.js';
import { packFolders } from '../../scripts/packs/folders.js';
import { root } from '../../scripts/setup/shell.js';
import { publishedRatio } from '../../www/engine/packs/pack.js';
import { PACKS, packNamed } from '../support/packs.js';

const IN_RUST = PACKS.filter(({ runs }) => runs !== 'races');
const dirOf = ({ id, runs }) => join(root, runs === 'checkers' ? 'pkg/quiz' : `pkg/packs/${id}`);
const bytesOf = (pack) => readFileSync(join(dirOf(pack), 'core_bg.wasm'));
const compiledOf = ({ id }) =>
  JSON.parse(readFileSync(join(root, 'pkg/packs', id, 'compiled.json')));

async function started(pack) {
  const core = await import(`file://${join(dirOf(pack), 'core.js')}`);
  const { memory } = await core.default({ module_or_path: bytesOf(pack) });
  return { ...core, memory };
}

for (const pack of IN_RUST.filter(({ runs }) => runs === 'rust')) {
  test(`${pack.id}: every contender is right on any draw, within 64 MB`, async () => {
    const { Duel, memory } = await started(pack);
    for (const { left, right } of pack.rounds) {
      for (const isInOrder of [false, true]) {
        const duel = new Duel(left, right, isInOrder);
        for (const seed of [0, 1, 77, 2 ** 32 - 1]) {
          duel.draw(seed);
          const operations = [0, 1].map((side) => duel.work(side, 2));
          assert.ok(operations[0] > 0);
          assert.equal(operations[0], operations[1], `${left} and ${right} get the same credit`);
        }
        duel.free();
      }
    }
    assert.ok(memory.buffer.byteLength <= 64e6, `${memory.buffer.byteLength} bytes`);
  });
}

test('the two cases of each race file agree, on any draw', async () => {
  for (const { id, source } of packNamed('javascript').rounds) {
    const { setup, cases } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    let seed = 1;
    const random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    for (let draw = 0; draw < 5; draw++) {
      const input = setup({ random });
      const [left, right] = Object.values(cases).map((run) => run(input));
      assert.notEqual(left, undefined, id);
      assert.deepEqual(left, right, id);
    }
  }
});

for (const pack of IN_RUST) {
  test(`${pack.id}: the listings are of the file that ships, as binaryen reads it too`, async () => {
    const bytes = bytesOf(pack);
    const shipped = readdirSync(join(root, 'dist/assets')).filter((name) => name.endsWith('.wasm'));
    assert.ok(shipped.some((name) => readFileSync(join(root, 'dist/assets', name)).equals(bytes)));

    const { loopAddress } = await started(pack);
    const module = binaryen.readBinary(bytes, binaryen.Features.All);
    const segments = Array.from({ length: module.getNumElementSegments() }, (_, at) =>
      binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(at)),
    );
    const table = new Map(
      segments.flatMap(({ offset, data }) =>
        data.map((name, at) => [binaryen.getExpressionInfo(offset).value + at, name]),
      ),
    );
    const striking = (text) =>
      text.match(/\b(select|br_if|[\w]+\.(load|store|mul|div|rem)\w*)/g)?.sort();
    for (const [id, [entry]] of Object.entries(compiledOf(pack))) {
      const { body } = binaryen.getFunctionInfo(module.getFunction(table.get(loopAddress(id))));
      assert.deepEqual(striking(entry.lines.join('\n')), striking(binaryen.emitText(body)), id);
    }
  });
}

test('what a round says of its compiled code holds, and a false claim would not', () => {
  for (const { id, file } of packFolders().filter(({ file }) => file.runs !== 'races')) {
    const loops = compiledOf({ id });
    for (const { left, right, compiled, id: round } of file.rounds) {
      for (const claim of compiled?.claims ?? []) {
        assert.ok(holds(claim, { left: loops[left], right: loops[right] }), `${round}: ${claim}`);
      }
    }
  }
  const loop = (...lines) => [{ name: '', lines }];
  const pair = { left: loop('br_if @1', 'call panic', 'unreachable'), right: loop('select') };
  const claims = {
    'left has more branches': true,
    'right has selects': true,
    'each has no calls': true,
    'left has call panic': true,
    'right has more branches': false,
    'each has select': false,
    'right has no selects': false,
    'both are the same': false,
  };
  for (const [claim, isTrue] of Object.entries(claims))
    assert.equal(holds(claim, pair), isTrue, claim);
  assert.throws(() => holds('left is faster', pair), /not a claim/);
});

test('the rounds about a branch still have one that depends on the data', () => {
  const loops = compiledOf({ id: 'branches' });
  for (const id of ['keep_sorted', 'keep_if', 'keep_pattern']) {
    const text = loops[id][0].lines.join('\n');
    assert.match(text, /i32\.load8_.*(\n.*){0,4}\n *(br_if|if) /, id);
  }
});

test('code fits a phone, and no question names a winner', async () => {
  for (const pack of PACKS) {
    const { id, rounds, runs } = pack;
    const listingOf = runs === 'races' ? undefined : (await started(pack)).sourceListing;
    for (const round of rounds) {
      const { left, right } = listingOf
        ? { left: listingOf(round.left), right: listingOf(round.right) }
        : sidesOf(round.source);
      for (const line of `${left.source}\n${right.source}`.split('\n')) {
        assert.ok(line.length <= 44 && !line.includes('use super'), `${id}: ${line}`);
      }
      assert.doesNotMatch(round.question, /faster|slower|quicker|wins/, round.id);
    }
  }
});

test('in each new pack most gaps are wide, and the winner is on either side', () => {
  for (const id of ['branches', 'memory', 'arithmetic', 'javascript']) {
    const { rounds, credit } = packNamed(id);
    const ratios = rounds.map(publishedRatio);
    const [left, right] = [(it) => it >= 1.5, (it) => it <= 1 / 1.5].map(
      (won) => ratios.filter(won).length,
    );
    assert.ok(rounds.length >= 6 && credit, id);
    assert.ok(left + right >= rounds.length - 1 && Math.abs(left - right) <= 1, `${id}: ${ratios}`);
    for (const [at, { when }] of rounds.entries()) {
      assert.ok(
        when[ratios[at] > 1.05 ? 'left' : ratios[at] < 0.95 ? 'right' : 'same'],
        `${id} ${at + 1}`,
      );
    }
  }
});

test('a race file shows each case with what it calls, and says why if it cannot', () => {
  const { left, right, sizes } = sidesOf(`export const sizes = [1, 2_000];
const LIMIT = 3, unused = 0;
function small(x) { return x < LIMIT; }
const other = { small: 1 };
export const cases = {
  10: small,
  'the other'(x) {
    return x.small;
  },
};`);
  assert.deepEqual(
    [left.name, left.helpers.map(({ name }) => name), sizes],
    ['10', ['small', 'LIMIT'], [1, 2000]],
  );
  assert.deepEqual([right.source, right.helpers], ["'the other'(x) {\n  return x.small;\n}", []]);
  for (const [source, cause] of [
    ['export const cases = { a() {}, b() {}, c() {} }', /takes two cases, and this race has 3/],
    ['export const cases = { a() {}, ...more }', /must be written out/],
    ['export const cases = { a() {}, b() {} };\ncases.a = () => 1', /Line 2 may change/],
    ['export const cases = make()', /must be written out/],
    ['import "x"; export const cases = { a() {}, b() {} }', /Line 1 imports/],
  ]) {
    assert.throws(() => sidesOf(source), cause);
  }
});
