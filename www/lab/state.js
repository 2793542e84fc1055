import { Store } from '../ui/storage.js';
import { EXAMPLE } from './scripts.js';

const VERSION = 1;

const store = new Store('lab', (stored) => {
  const { version, tab, draft } = /** @type {Record<string, unknown>} */ (stored);
  if (version !== VERSION || typeof tab !== 'string' || typeof draft !== 'string') {
    throw new Error('unknown format');
  }
  return { version: VERSION, tab, draft };
});

/** The open tab, and the text of the visitor's own checker. */
export function savedLab() {
  return store.load() ?? { version: VERSION, tab: '', draft: EXAMPLE };
}

/** @param {{ tab: string } | { draft: string }} change */
export function saveLab(change) {
  store.save({ ...savedLab(), ...change });
}
