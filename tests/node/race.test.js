import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { race } from '../../lib/index.js';
import { root } from '../../scripts/setup/shell.js';
import { FIRST_EXAMPLE, folderOf, rustAgainstJavaScript } from '../support/manual.js';
import { BROKEN, planted } from '../support/races.js';

function command(args, input = '') {
  return new Promise((resolve) => {
    const all = [join(root, 'bin/ninefold.js'), 'race', ...args];
    const child = execFile(process.execPath, all, { timeout: 90_000 }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

async function reportOf(source, ...args) {
  const { status, stdout, stderr } = await command(['--json', ...args], source);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

test('planted gaps are found on the right sides, and the expected winner passes', async () => {
  const report = await reportOf(planted({ middle: 4, slow: 16, fast: 1 }), '--expect', 'fast');
  assert.deepEqual(Object.keys(report), ['version', 'warnings', 'results']);
  const [{ size, cases, comparisons }] = report.results;
  assert.deepEqual([report.version, size], [1, null]);
  assert.deepEqual(
    cases.map(({ name }) => name),
    ['middle', 'slow', 'fast'],
  );
  assert.ok(cases.every(({ ns, low, high }) => low < ns && ns < high));
  assert.deepEqual(
    comparisons.map(({ left, right, verdict, ratio }) => [
      left,
      right,
      verdict,
      Math.round(Math.log2(ratio)),
    ]),
    [
      [0, 1, 'left', 2],
      [0, 2, 'right', -2],
    ],
  );
});

test('a case that beats the expected one fails the gate, after the table', async () => {
  const { status, stdout, stderr } = await command(
    ['--expect', 'slow'],
    planted({ slow: 4, 'fa\x1bst': 1 }),
  );
  assert.equal(status, 1);
  assert.match(
    stdout,
    /^“fa\\u\{1b\}st” is faster\. “slow” took [345]\.\d× as long.*\n\n +Case +Time/,
  );
  assert.match(stderr, /st” beats “slow”/);
});

test('the manual’s first example races each size, from a file as Windows saves it', async (t) => {
  const bytes = Buffer.from(`\ufeff${FIRST_EXAMPLE.replaceAll('\n', '\r\n')}`, 'utf16le');
  const folder = folderOf(t, { 'sum #1.txt': bytes, 'package.json': '{ "type": "commonjs" }' });
  const { results } = await reportOf('', join(folder, 'sum #1.txt'));
  assert.deepEqual(
    results.map(({ size }) => size),
    [100, 10_000],
  );
  assert.ok(results[1].cases[0].ns > 10 * results[0].cases[0].ns);
});

test('the manual’s Rust races JavaScript', async (t) => {
  const { results } = await reportOf('', join(rustAgainstJavaScript(t), 'primes.js'));
  assert.deepEqual(
    results[0].cases.map(({ name, ns }) => [name, ns > 1000]),
    [
      ['Rust', true],
      ['JavaScript', true],
    ],
  );
});

test('answers that differ are shown, and nothing is timed', async () => {
  const source = `export const sizes = [1, 3];
    export const setup = ({ size }) => size;
    export const cases = {
      a: (size) => ({ list: new Map([['k', [1, size]]]) }),
      b: (size) => ({ list: new Map([['k', [1, size % 3]]]) }),
    };`;
  const { status, stdout, stderr } = await command([], source);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(
    stderr,
    /at size 3.* At answer\.list\.get\('k'\)\[1\], “a” \(line 4\) gave 3 and “b” \(line 5\) gave \+?0\./,
  );
});

test('a file that cannot be run is status 2, with the case and the line', async () => {
  const pair = 'export const cases = { a: () => 1, b: () => 1 };';
  const faults = [
    ...BROKEN.map(([source, message]) => [[], source, message]),
    [[], `${pair} process.exit(0)`, /ended the process/],
    [[], `import 'nowhere'; ${pair}`, /Cannot find package 'nowhere'/],
    [[], `${pair} setTimeout(() => { throw new Error('late') })`, /threw Error: late/],
    [['--expect', 'c'], pair, /No case is named “c”/],
    [['--seconds', '0'], pair, /--seconds takes a number/],
    [['missing.js'], '', /no such file/],
  ];
  for (const [at, { status, stdout, stderr }] of (
    await Promise.all(faults.map(([args, source]) => command(args, source)))
  ).entries()) {
    assert.deepEqual([status, stdout], [2, ''], stderr);
    assert.match(stderr, faults[at][2]);
  }
});

test('no timed copy of a file, or of what it imports, serves two cases', async (t) => {
  const folder = folderOf(t, {
    'count.mjs': `const calls = { a: 0, b: 0 };
      export function count(name) {
        calls[name] += 1;
        if (Math.min(calls.a, calls.b) > 10_000) throw new Error('shared');
        return 1;
      }`,
    'race.js': `import { count } from './count.mjs';
      console.log('loaded');
      export const cases = { a: () => count('a'), b: () => count('b') };`,
  });
  const { status, stdout, stderr } = await command(['--json', join(folder, 'race.js')]);
  assert.deepEqual(
    [status, JSON.parse(stdout).version, stderr.match(/loaded/g)],
    [0, 1, ['loaded']],
  );
});

test('input that is changed or used up is fresh for every call, and making it is not timed', async () => {
  const spin = (ms) => {
    for (const until = performance.now() + ms; performance.now() < until; );
  };
  for (const [make, take] of [
    [() => ({ items: [1] }), ({ items }) => items.pop()],
    [() => [1].values(), (items) => items.next().value],
  ]) {
    let stale = 0;
    const use = (input) => {
      spin(0.02);
      const item = take(input);
      stale += item === undefined;
      return item;
    };
    const setup = () => spin(0.1) ?? make();
    const { warnings, results } = await race({ setup, cases: { a: use, b: use } });
    // The trial of the answers calls each case twice on one input, to see whether that matters.
    assert.ok(stale <= 2, `${stale}`);
    assert.ok(results[0].cases.every(({ ns }) => ns < 100_000));
    assert.match(warnings.join(), /changed by “a” and “b”/);
  }
});

test('both cases get the same inputs, new for each burst, even from Math.random', async () => {
  const seen = { a: new Set(), b: new Set() };
  const cases = { a: (x) => seen.a.add(x) && x, b: async (x) => seen.b.add(x) && x };
  const { random } = Math;
  await race({ setup: () => Math.random(), cases });
  // The quicker case gets further through each burst's inputs.
  const shared = [...seen.b].filter((x) => seen.a.has(x));
  assert.ok(shared.length > 0.9 * Math.min(seen.a.size, seen.b.size));
  assert.ok(seen.a.size > 16 * 16 && Math.random === random);
});

test('a case that does nothing gets a warning, as does a misspelt export', async (t) => {
  const source = 'export const cases = { a() {}, async b() {} }; export const setUp = () => 1;';
  const { warnings } = await race(pathToFileURL(join(folderOf(t, { 'r.mjs': source }), 'r.mjs')));
  for (const warning of [
    /“a” is hardly slower/,
    /return nothing/,
    /no setup/,
    /“setUp” is not used/,
  ]) {
    assert.match(warnings.join(), warning);
  }
});

test('a case that caches meets new inputs, or else the race warns that they repeat', async () => {
  const work = (x) => Array.from({ length: 500 }, (_, at) => Math.sin(at + x)).length + x;
  const cache = new Map();
  const memo = (x) => cache.get(x) ?? cache.set(x, work(x)).get(x);
  const twin = new Map();
  const setup = ({ random }) => random();
  const plain = (x) => twin.set(x, work(x)).get(x);
  const { results } = await race({ setup, cases: { memo, plain } });
  assert.ok(results[0].comparisons[0].ratio < 2, JSON.stringify(results));

  const lookUp = ({ table, key }) => table[key];
  const large = () => ({ table: new Int32Array(200_000), key: 7 });
  const { warnings } = await race({ setup: large, cases: { a: lookUp, b: lookUp } });
  assert.match(warnings.join(), /go round only 1 input,/);
});

test('answers that could pass for equal, or for different, are told for what they are', async () => {
  class Sealed {
    #value;
    constructor(value) {
      this.#value = value;
    }
    get value() {
      return this.#value;
    }
  }
  const buffer = [0, 0];
  const long = 'x'.repeat(200);
  const setup = ({ random }) => random();
  for (const [a, b, message, make = setup] of [
    [() => new Sealed(1), () => new Sealed(2), /a Sealed has no public fields/],
    [(x) => buffer.fill(x), (x) => buffer.fill(x, 1), /At answer\[0\]/],
    [(x) => x < 0.01, () => false, /gave true and “b” gave false/],
    [(x) => [x], (x) => [x].values(), /“b” returns an iterator/],
    [() => long, () => `${long},`, /At answer\.slice\(180\).*x,'/],
    [() => ({}), () => Object.create(null), /look alike/],
    [(x) => x, (x) => x, /setup gives different data each time/, () => crypto.randomUUID()],
  ]) {
    await assert.rejects(race({ setup: make, cases: { a, b } }), message);
  }
});

test('the module refuses what it cannot race fairly', async () => {
  const shared = [3, 1, 2];
  const out = [0];
  const cases = { a: () => 1, b: () => 1 };
  const fresh = {
    setup: () => new Float64Array(3e6),
    cases: { a: (xs) => ++xs[0], b: (xs) => ++xs[0] },
  };
  for (const [file, options, error] of [
    [
      { setup: () => shared, cases: { a: (xs) => xs.sort(), b: (xs) => xs.sort() } },
      {},
      /setup returns the same data/,
    ],
    [{ cases: { a: () => out.fill(1), b: () => out.fill(2) } }, {}, { name: 'AnswersDiffer' }],
    [
      {
        setup: () => [2, 10],
        cases: { a: (xs) => void xs.sort(), b: (xs) => void xs.reverse().push(1) },
      },
      {},
      { name: 'AnswersDiffer' },
    ],
    [fresh, {}, /enough fresh inputs cannot be made/],
    [{ cases: { a: () => 1 } }, {}, /2 to 12 cases, and this file has 1/],
    [{ cases, setup() {}, sizes: [1, '2'] }, {}, /Item 2 of “sizes”/],
    [{ cases }, { signal: AbortSignal.abort() }, { name: 'AbortError' }],
    [{ cases }, { seconds: '3' }, TypeError],
    ['race.js', {}, TypeError],
  ]) {
    await assert.rejects(race(file, options), error);
  }
});
