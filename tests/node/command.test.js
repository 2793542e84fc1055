import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { root } from '../../scripts/setup/shell.js';
import { EXPORTS } from '../support/exports.js';
import { FIRST, SECOND } from '../support/judge.js';

function ninefold(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['bin/ninefold.js', ...args], {
    cwd: root,
    input,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

function started(t, ...args) {
  const child = spawn(process.execPath, ['bin/ninefold.js', ...args], { cwd: root });
  t.after(() => child.kill());
  child.stdin.on('error', () => {});
  return child;
}

const nextOutput = async (child) => String((await once(child.stdout, 'data'))[0]);

test('the judge sample prints exactly its two lines', () => {
  assert.deepEqual(ninefold(['solve'], `${FIRST.puzzle}\n${SECOND.puzzle}\nend\n`), {
    status: 0,
    stdout: `${FIRST.answer}\n${SECOND.answer}\n`,
    stderr: '',
  });
});

test('each puzzle holds its place, and the worst one sets the status', () => {
  for (const [middle, status, start] of [
    ['.'.repeat(81), 1, 'multiple solutions: '],
    ['55'.padEnd(81, '.'), 1, 'no solution: duplicate givens, 5 at r1c1 and r1c2'],
    [`${FIRST.puzzle}1`, 2, 'unreadable: line 2: 82 cells'],
  ]) {
    const result = ninefold(['solve'], [FIRST.puzzle, middle, SECOND.puzzle].join('\n'));
    const [first, second, ...rest] = result.stdout.split('\n');
    assert.deepEqual([result.status, first, rest], [status, FIRST.answer, [SECOND.answer, '']]);
    assert.ok(second.startsWith(start), second);
  }
});

test('every program’s export gives its answers, a line each', () => {
  for (const { path, answers } of EXPORTS) {
    const { stdout } = ninefold(['solve', path]);
    assert.deepEqual(stdout.trimEnd().replace(/:.*/g, '').split('\n'), answers, path);
  }
});

test('skipped lines are counted on standard error, and change no status', () => {
  assert.deepEqual(ninefold(['solve'], `Monday\n${FIRST.puzzle}\n# hard\n${SECOND.puzzle}\n`), {
    status: 0,
    stdout: `${FIRST.answer}\n${SECOND.answer}\n`,
    stderr: 'ninefold: standard input: skipped 2 lines with no puzzle: lines 1 and 3\n',
  });
});

test('the help, which works before a build, names the levels that the core has', () => {
  const [, levels] = /takes (.*); not/.exec(ninefold(['generate', '--level', 'x']).stderr);
  assert.ok(ninefold(['--help']).stdout.includes(`[--level ${levels.replaceAll(', ', '|')}]`));
});

test('one bad file does not stop the others', () => {
  const { status, stdout, stderr } = ninefold(
    ['solve', 'nowhere', 'LICENSE-MIT', 'src', '-'],
    FIRST.puzzle,
  );
  assert.deepEqual([status, stdout], [2, `${FIRST.answer}\n`]);
  assert.match(
    stderr,
    /nowhere: no such file\n.*LICENSE-MIT: no puzzle found.*\n.*src: this is a folder/,
  );
});

test('a file that is not text gets one message, which names its kind', () => {
  assert.deepEqual(ninefold(['solve'], gzipSync(`${FIRST.puzzle}\n`.repeat(9), { level: 0 })), {
    status: 2,
    stdout: '',
    stderr: 'ninefold: standard input: this is an archive (.gz), not plain text; unpack it first\n',
  });
});

test('a terminal’s codes in a name or an argument are spelt out', () => {
  const name = 'a\x1b[2J\x9b\u202e\nb';
  for (const args of [['solve', name], ['logic', name], [name], ['generate', '--level', name]]) {
    assert.ok(ninefold(args).stderr.includes('a\\u{1b}[2J\\u{9b}\\u{202e}\\u{a}b'), args[0]);
  }
});

test('a wrong call or empty input is status 2, with the cause', () => {
  for (const [args, cause] of [
    [['solve'], /no puzzle found/],
    [['slove'], /no command "slove"/],
    [['solve', '--fast'], /--fast/],
    [['generate', '--level', 'evil'], /--level takes easy, medium/],
    [['generate', '--count', '2.5'], /--count takes a number/],
    [['generate', '--seed', '9007199254740993'], /--seed takes a number/],
    [['generate', 'five'], /generate takes no files/],
    [['rate', '--seed', '1'], /--seed goes with generate/],
    [['--port', 'eighty'], /--port takes a number/],
  ]) {
    const { status, stdout, stderr } = ninefold(args);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, cause);
  }
  assert.match(ninefold(['--help']).stdout, /ninefold solve \[FILE/);
  assert.match(ninefold(['--version']).stdout, /^\d+\.\d+\.\d+\n$/);
});

test('it answers as the input comes, and stops at "end"', async (t) => {
  const child = started(t, 'solve');
  child.stdin.write(`${FIRST.puzzle}\n`);
  assert.equal(await nextOutput(child), `${FIRST.answer}\n`);
  child.stdin.write('end\n');
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

test('a closed pipe ends it quietly', async (t) => {
  const child = started(t, 'solve');
  const complaints = child.stderr.toArray();
  child.stdin.write(`${FIRST.puzzle}\n`.repeat(50_000));
  await nextOutput(child);
  child.stdout.destroy();
  assert.deepEqual(await once(child, 'exit'), [0, null]);
  assert.deepEqual(await complaints, []);
});

test('serve prints a loopback address that has the site, and refuses a taken port', async (t) => {
  const url = new URL(await nextOutput(started(t, 'serve', '--port', '0')));
  assert.equal(url.hostname, '127.0.0.1');
  assert.match(await (await fetch(url)).text(), /<title>Ninefold/);
  assert.match(ninefold(['--port', url.port]).stderr, /it is taken/);
});

test('generate gives the puzzles of the native build, and rate confirms their levels', () => {
  const levels = { easy: [1, 1.5], medium: [1.5, 2.5], hard: [2.5, 5], diabolical: [5, 9.6] };
  let all = '';
  for (const [level, [from, below]] of Object.entries(levels)) {
    const { stdout } = ninefold(['generate', '--level', level, '--count', '3', '--seed', '9']);
    const rated = ninefold(['rate'], stdout);
    assert.equal(rated.status, 0);
    assert.equal(rated.stdout.replace(/\t\d\.\d\t[A-Z].+/g, ''), stdout);
    for (const rating of rated.stdout.match(/(?<=\t)\d\.\d/g)) {
      assert.ok(rating >= from && rating < below, `${level}: ${rating}`);
    }
    all += stdout;
  }
  assert.equal(all, readFileSync(`${root}/tests/fixtures/seed-9.txt`, 'utf8'));
  assert.notEqual(ninefold(['generate']).stdout, ninefold(['generate']).stdout);
  assert.equal(ninefold(['rate'], '.'.repeat(81)).status, 1);
});

test('generate stops when its pipe closes', async (t) => {
  const child = started(t, 'generate', '--count', '1000000000');
  await nextOutput(child);
  child.stdout.destroy();
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});
