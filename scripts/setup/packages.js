import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adviseRunning, ensure } from './ensure.js';
import { prependToPath, root } from './shell.js';

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** npm keeps a lock file of what it installed, which should agree with ours. */
function matchLockFile() {
  const installed = packagesIn(join(root, 'node_modules', '.package-lock.json'));
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || optional || installed[path]?.version === version,
  );
}

export function ensurePackages() {
  // An npm that is installing Ninefold from git passes its own settings down, `--global` too.
  const install = ['npm', 'ci', '--include=dev', '--no-global'];
  ensure({
    name: 'the npm packages',
    isReady: matchLockFile,
    ways: [[install]],
    advice: adviseRunning(install),
  });
  // wasm-pack looks for wasm-opt on PATH.
  prependToPath(join(root, 'node_modules', '.bin'));
}
