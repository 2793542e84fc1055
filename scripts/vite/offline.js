import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/**
 * Writes `sw.js`: the service worker, under the list of this build's files. Workbox is not used
 * because it deletes a build's files while tabs that need them are still open.
 * @type {import('vite').Plugin}
 */
export const offline = {
  name: 'offline',
  writeBundle({ dir = 'dist' }, bundle) {
    const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
      // GitHub Pages does not publish what starts with a dot.
      .filter((path) => !path.startsWith('.'))
      .sort();
    const hash = createHash('sha256');
    for (const path of paths) hash.update(readFileSync(join(dir, path)));
    const main = Object.values(bundle).find(
      (file) => file.type === 'chunk' && file.isEntry && file.name === 'index',
    );
    const build = {
      id: hash.digest('hex').slice(0, 16),
      entry: main?.fileName,
      files: paths.map((path) => (path === 'index.html' ? './' : path)),
    };
    const source = readFileSync('www/offline/service-worker.js', 'utf8');
    writeFileSync(join(dir, 'sw.js'), `self.BUILD = ${JSON.stringify(build)};\n\n${source}`);
  },
};
