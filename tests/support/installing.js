// Installs Ninefold outside the checkout, and uses it there.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn as spawnAndWait } from '../../scripts/setup/shell.js';
import { wasmModules } from '../../scripts/site.js';
import { FIRST } from './judge.js';

/** Without the settings that `npm test` passes down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry)|INIT_CWD|NODE_TEST)/.test(name),
  ),
);

export function runIn(cwd, command, options = {}) {
  const { status, stdout, stderr } = spawnAndWait(command, { cwd, env, ...options });
  if (status === 0) return stdout;
  throw Object.assign(new Error(`${command.join(' ')} failed: ${stderr}`), { stdout });
}

/** `after` is the test's, or the file's. */
export function emptyProject(after) {
  const dir = mkdtempSync(join(tmpdir(), 'ninefold-'));
  after(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, 'package.json'), '{ "type": "module" }');
  return dir;
}

/** With nothing on PATH, so neither Rust nor the checkout can be helping. */
export async function assertServesAndSolves(t, command) {
  const bare = { env: { PATH: '' } };
  const solved = runIn(tmpdir(), [process.execPath, command, 'solve'], {
    ...bare,
    input: FIRST.puzzle,
  });
  assert.equal(solved, `${FIRST.answer}\n`);

  const server = spawn(process.execPath, [command, '--port', '0'], { ...bare, cwd: tmpdir() });
  t.after(() => server.kill());
  const url = String((await once(server.stdout, 'data'))[0]).trim();
  const { files } = JSON.parse(/{.*}/.exec(await (await fetch(`${url}sw.js`)).text()));
  assert.equal(files.filter((file) => file.endsWith('.wasm')).length, wasmModules().length);
  for (const file of files)
    assert.equal((await fetch(url + file, { method: 'HEAD' })).status, 200, file);
}
