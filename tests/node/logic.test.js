import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { loadCore } from '../../lib/core.js';
import { root } from '../../scripts/setup/shell.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const classic = (name) => `www/logic/classics/${name}.txt`;
const EXPECTED = JSON.parse(read('tests/fixtures/logic/classics.json'));

function logic(args, input = '') {
  const options = { cwd: root, input, encoding: 'utf8' };
  return spawnSync(process.execPath, ['bin/ninefold.js', 'logic', ...args], options);
}

test('the wasm gives every classic its expected solutions', async () => {
  const { solveLogic } = await loadCore('logic');
  const unordered = (solved) => ({ ...solved, solutions: new Set(solved.solutions) });
  for (const [file, expected] of Object.entries(EXPECTED)) {
    assert.deepEqual(
      unordered(solveLogic(read(`tests/fixtures/logic/classics/${file}`))),
      unordered(expected),
    );
  }
  assert.throws(() => solveLogic('1. True\n2. Statement 3 is true'), {
    name: 'LogicError',
    line: 2,
    column: 14,
  });
});

test('the verdict comes first, and sets the status', () => {
  for (const [name, status, start] of [
    ['athletes', 0, 'Unique: one solution\nJia won the 100m'],
    ['portia-two-lines', 0, 'Settled: 3 solutions'],
    ['mutual-accusers', 1, 'Ambiguous: 2 solutions'],
    ['three-at-least-false', 1, 'Impossible'],
  ]) {
    const result = logic([classic(name)]);
    assert.deepEqual([result.status, result.stderr], [status, '']);
    assert.ok(result.stdout.startsWith(start), result.stdout);
    assert.match(
      result.stdout,
      /\nRead as\n.*\nHypotheses\n.*\nStep by step\n.*\nFor the setter\n/s,
    );
  }
});

test('--json prints what the manual shows', () => {
  const block = (kind) =>
    new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 's').exec(read('docs/logic.md'))[1];
  const { reading, ...rest } = JSON.parse(logic(['--json'], block('puzzle')).stdout);
  const { reading: shown, ...expected } = JSON.parse(block('json'));
  assert.deepEqual(rest, expected);
  assert.deepEqual(Object.keys(reading), Object.keys(shown));
  assert.deepEqual(reading.sentences[0], shown.sentences[0]);
  assert.ok(reading.text.startsWith(shown.text.replace('…', '')));
});

test('a capped count says so, and any name can be a key', () => {
  const text = 'dials: __proto__, b, c, d\ndigits: 0 to 9\nEach of dials has one of digits';
  const { status, stdout } = logic(['--json', '-'], text);
  const { count, capped, solutions } = JSON.parse(stdout);
  assert.deepEqual([status, count, capped, solutions.length], [1, 1000, true, 1000]);
  assert.deepEqual(Object.keys(solutions[0].values), ['__proto__', 'b', 'c', 'd']);
});

test('files from Windows are read as they were typed', () => {
  const text = 'people: Zoë, Bob\r\nIt is one of people\r\nFact: It isn’t Bob\r\n';
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  const windows = Buffer.from(text.replace('’', '\x92'), 'latin1');
  for (const bytes of [`\ufeff${text}`, utf16, Buffer.from(utf16).swap16(), windows]) {
    const { stdout, stderr } = logic(['--json'], bytes);
    assert.deepEqual(JSON.parse(stdout).solutions[0].values, { It: 'Zoë' });
    assert.equal(stderr.includes('not UTF-8'), bytes === windows);
  }
});

test('an error marks the word, on standard error', () => {
  const { status, stdout, stderr } = logic(['--json'], 'people: 甲, Bob\n甲 says: Bbo is lying');
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(stderr, /^ninefold: standard input: line 2, column 9: .*“Bob”\? .*\n/);
  assert.ok(stderr.endsWith('\n  甲 says: Bbo is lying\n           ^^^\n'), stderr);
});

test('what is no puzzle is refused with a cause', () => {
  for (const [args, input, cause] of [
    [['missing.txt'], '', 'missing.txt: no such file'],
    [[], '', 'nothing to solve'],
    [[], '甲'.repeat(1e6), 'up to 100,000 characters'],
    [['docs/screenshot.png'], '', 'docs/screenshot.png: this is a picture (.png), not plain text'],
  ]) {
    const { status, stdout, stderr } = logic(args, input);
    assert.deepEqual([status, stdout], [2, '']);
    assert.ok(stderr.includes(cause), stderr);
  }
});
