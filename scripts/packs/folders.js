import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, Stop } from '../setup/shell.js';

/** @import { PackFile } from '../../www/engine/packs/pack.js' */

/** @param {string} id */
function folderOf(id) {
  const path = `packs/${id}/pack.json`;
  if (!/^[a-z]+$/.test(id) || id === 'shared') {
    throw new Stop(`packs/${id}: a pack’s folder is named in small letters, and not “shared”`);
  }
  try {
    /** @type {PackFile} */
    const file = JSON.parse(readFileSync(join(root, path), 'utf8'));
    return { id, path, file, hasCrate: existsSync(join(root, 'packs', id, 'rust')) };
  } catch (error) {
    throw new Stop(`${path}: ${/** @type {Error} */ (error).message}`);
  }
}

/** Every folder in `packs`, in the order that the page offers them. */
export function packFolders() {
  return readdirSync(join(root, 'packs'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => folderOf(name))
    .sort((a, b) => a.file.place - b.file.place);
}
