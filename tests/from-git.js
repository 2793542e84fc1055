// Installs the last commit from its git URL, as a package and as a crate. Each is a build from
// nothing, so this is not part of `npm test`.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../scripts/setup/shell.js';
import { assertServesAndSolves, emptyProject, runIn } from './support/installing.js';

const url = pathToFileURL(root).href;

test('npm installs it, and it serves and solves', async (t) => {
  const project = emptyProject(t.after.bind(t));
  runIn(project, ['npm', 'install', '--no-audit', `git+${url}`]);
  await assertServesAndSolves(t, join(project, 'node_modules/ninefold/bin/ninefold.js'));
});

test('cargo depends on it, and runs the manual’s example', (t) => {
  const project = emptyProject(t.after.bind(t));
  const manual = readFileSync(join(root, 'docs/package.md'), 'utf8');
  const manifest = `[package]\nname = "user"\nedition = "2021"\n[dependencies]\nninefold = { git = "${url}" }`;
  mkdirSync(join(project, 'src'));
  writeFileSync(join(project, 'Cargo.toml'), manifest);
  writeFileSync(join(project, 'src/main.rs'), /```rust\n(.*?)```/s.exec(manual)[1]);
  assert.match(runIn(project, ['cargo', 'run', '--quiet']), /^\d{81}\n/);
});
