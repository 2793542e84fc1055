// Programs as their makers build them, from their releases on GitHub.

import { join } from 'node:path';

/** @type {Record<string, string>} */
const TARGETS = {
  'darwin arm64': 'aarch64-apple-darwin',
  'darwin x64': 'x86_64-apple-darwin',
  'linux arm64': 'aarch64-unknown-linux-musl',
  'linux x64': 'x86_64-unknown-linux-musl',
  'win32 x64': 'x86_64-pc-windows-msvc',
};

/** A network that drops packets must not hold up the next way for long. */
const IMPATIENT = ['--connect-timeout', '10', '--speed-limit', '5000', '--speed-time', '30'];

/**
 * The way to put a release's programs in `dir/bin`, if there is one for this kind of machine.
 * @param {string} repository As in `owner/program`.
 * @param {string} tag
 * @param {string} dir
 * @returns {import('./ensure.js').Way[]}
 */
export function fromRelease(repository, tag, dir) {
  const target = TARGETS[`${process.platform} ${process.arch}`];
  if (!target) return [];
  const name = `${repository.split('/')[1]}-${tag}-${target}.tar.gz`;
  const url = `https://github.com/${repository}/releases/download/${tag}/${name}`;
  const bin = join(dir, 'bin');
  const archive = join(bin, name);
  return [
    [
      ['curl', '-fsSL', '--proto', '=https', ...IMPATIENT, '--create-dirs', '-o', archive, url],
      ['tar', '-xzf', archive, '-C', bin, '--strip-components', '1'],
    ],
  ];
}
