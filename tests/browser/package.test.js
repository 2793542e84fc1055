// The tarball of `npm pack`: its command, and its module under Node, TypeScript and a bundler.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { build } from 'vite';
import { serveSite } from '../../bin/server.js';
import { root } from '../../scripts/setup/shell.js';
import { assertServesAndSolves, emptyProject, runIn } from '../support/installing.js';
import { projectFile, sees, useSite } from './site.js';

const open = useSite();
const project = emptyProject(after);

/** Each `// → value` in the manual's example is what its line must print. */
const EXAMPLE = /```js\n(.*?)```/s.exec(projectFile('docs/package.md'))[1];
const PRINTED = [...EXAMPLE.matchAll(/\/\/ → (.*)/g)].map(([, value]) => value);

before(() => {
  // The site is built already.
  const pack = ['npm', 'pack', '--ignore-scripts', '--json', '--pack-destination', project];
  const [{ filename }] = Object.values(JSON.parse(runIn(root, pack)));
  runIn(project, ['npm', 'install', '--no-audit', '--prefer-offline', `./${filename}`]);
  writeFileSync(join(project, 'example.js'), EXAMPLE);
});

test('the installed command serves and solves', (t) =>
  assertServesAndSolves(t, join(project, 'node_modules/ninefold/bin/ninefold.js')));

test('the installed command races', () => {
  const input = 'export const cases = { a: () => 1, b: () => 1 }';
  const command = [process.execPath, 'node_modules/ninefold/bin/ninefold.js', 'race', '--json'];
  assert.equal(JSON.parse(runIn(project, command, { input })).results[0].cases.length, 2);
});

test('npm links the command', () => {
  assert.match(runIn(project, ['npm', 'exec', '--no', '--', 'ninefold', '--version']), /^\d+\./);
});

test('the manual’s example prints what it says under Node', () => {
  assert.equal(PRINTED.length, 8);
  assert.deepEqual(runIn(project, [process.execPath, 'example.js']).trim().split('\n'), PRINTED);
});

test('the example passes strict tsc, and a wrong call does not', () => {
  const tsc = [
    join(root, 'node_modules/.bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    'use.ts',
  ];
  writeFileSync(join(project, 'use.ts'), EXAMPLE);
  runIn(project, tsc);
  writeFileSync(join(project, 'use.ts'), `${EXAMPLE}generateSudoku({ level: 'evil' });`);
  assert.throws(() => runIn(project, tsc), { stdout: /"evil"/ });
});

test('the example prints the same when bundled for a browser', async (t) => {
  const shown =
    '<script>console.log = (...all) => document.body.append(all.join(" ") + ";")</script>';
  writeFileSync(
    join(project, 'index.html'),
    `${shown}<body><script type="module" src="example.js"></script>`,
  );
  await build({ root: project, configFile: false, logLevel: 'silent' });
  const { server, url } = await serveSite({ dir: join(project, 'dist') });
  t.after(() => server.close());
  await sees(await open(t, '', { url }), PRINTED.join(';'));
});
