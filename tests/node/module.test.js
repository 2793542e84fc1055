import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as ninefold from '../../lib/index.js';
import { FIRST, SECOND } from '../support/judge.js';

const { countSolutions, generateSudoku, isMagicSquare, rateSudoku, readSudokus } = ninefold;
const { solveLogic, solveSudoku } = ninefold;
const BLANK = '.'.repeat(81);

test('it exports what the manual promises, and no more', () => {
  const names =
    'countSolutions generateSudoku isMagicSquare race rateSudoku readSudokus solveLogic solveSudoku';
  assert.equal(Object.keys(ninefold).join(' '), names);
});

test('a number that only wraps or rounds to a digit is not that digit', async () => {
  const rest = [7, 6, 9, 5, 1, 4, 3, 8];
  const verdicts = await Promise.all(
    [2, 258, 2.5, -254, 0].map((first) => isMagicSquare([first, ...rest])),
  );
  assert.deepEqual(verdicts, [true, false, false, false, false]);
});

test('no solution and several are answers, not errors', async () => {
  assert.deepEqual(await solveSudoku('11'.padEnd(81, '.')), {
    verdict: 'impossible',
    solutions: [],
  });
  const { verdict, solutions } = await solveSudoku(BLANK);
  assert.deepEqual([verdict, new Set(solutions).size], ['ambiguous', 2]);
  assert.equal(await rateSudoku(BLANK), undefined);
  assert.deepEqual([await countSolutions(BLANK), await countSolutions(BLANK, 0)], [1000, 0]);
});

test('a file’s bytes are read in any encoding', async () => {
  const bytes = Buffer.from(`\ufeff${FIRST.puzzle}\r\n${SECOND.puzzle}`, 'utf16le');
  assert.deepEqual(await readSudokus(bytes), [FIRST.puzzle, SECOND.puzzle]);
});

test('bad input is rejected with its cause', async () => {
  for (const [call, error] of [
    [() => isMagicSquare([1, 2, 3]), /nine numbers/],
    [() => readSudokus(81), /a string or a Uint8Array/],
    [() => solveSudoku(), /a puzzle is a string/],
    [() => solveSudoku(FIRST.puzzle.slice(1)), /line 1: 80 cells/],
    [() => rateSudoku(`${FIRST.puzzle}\n${SECOND.puzzle}`), /2 puzzles, where one/],
    [() => countSolutions(BLANK, -1), /limit is a whole number/],
    [() => generateSudoku({ level: 'evil' }), /level is one of/],
    ...['hard', 7, ['hard'], null].map((options) => [() => generateSudoku(options), TypeError]),
    [() => readSudokus(new DataView(new ArrayBuffer(81))), TypeError],
    [() => readSudokus(Buffer.from('%PDF-1.7')), /this is a PDF/],
    [() => generateSudoku({ seed: 0.5 }), /seed is a whole number/],
    [() => solveLogic('people: A, B\nFact: A is Q'), { line: 2 }],
  ]) {
    await assert.rejects(call, error);
  }
});
