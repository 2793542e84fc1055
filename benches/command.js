// Does `ninefold solve` stream? Its time should grow with the input, and its memory should not.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { loadCore } from '../lib/core.js';
import { main, root, Stop } from '../scripts/setup/shell.js';
import { buildSite } from '../scripts/site.js';

const PART = 2000;
const REPORT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/**
 * @param {Buffer} part
 * @param {number} puzzles
 */
async function measure(part, puzzles) {
  const start = performance.now();
  const args = ['--import', REPORT_PEAK, 'bin/ninefold.js', 'solve'];
  const child = spawn(process.execPath, args, { cwd: root });
  Readable.from(Array(puzzles / PART).fill(part)).pipe(child.stdin);
  let bytes = 0;
  child.stdout.on('data', (chunk) => {
    bytes += chunk.length;
  });
  const [peakKb, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  if (status !== 0 || bytes !== 82 * puzzles) throw new Stop(`the command failed: ${peakKb}`);
  const seconds = Math.round((performance.now() - start) / 10) / 100;
  return { puzzles, seconds, peak_mb: Math.round(Number(peakKb) / 1000) };
}

await main(async () => {
  await buildSite();
  const { PuzzleMaker } = await loadCore('sudoku');
  const part = Buffer.from(`${PuzzleMaker.unrated(0, 1).take(PART).join('\n')}\n`);
  console.table([await measure(part, 1e6), await measure(part, 4e6)]);
});
