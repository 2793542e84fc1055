import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureWasmToolchain } from '../../scripts/setup/rust.js';

const MANUAL = readFileSync(new URL('../../docs/racing.md', import.meta.url), 'utf8');
const blockIn = (text, kind) => new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 's').exec(text)[1];

export const FIRST_EXAMPLE = blockIn(MANUAL, 'js');

/** A new folder with these files in it. */
export function folderOf(t, files) {
  const folder = mkdtempSync(join(tmpdir(), 'ninefold '));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Follows the manual's steps, and returns the folder with `primes.js` and `primes.wasm`. */
export function rustAgainstJavaScript(t) {
  const steps = MANUAL.split('## Rust against JavaScript')[1];
  const cwd = folderOf(t, {
    'primes.rs': blockIn(steps, 'rust'),
    'primes.js': blockIn(steps, 'js'),
  });
  ensureWasmToolchain();
  const [program, ...args] = blockIn(steps, 'sh').trim().split(' ');
  execFileSync(program, args, { cwd });
  return cwd;
}
