import { Store } from '../ui/storage.js';

const VERSION = 1;

const store = new Store('batch', (stored) => {
  const { version, draft } = /** @type {Record<string, unknown>} */ (stored);
  if (version !== VERSION || typeof draft !== 'string') throw new Error('unknown format');
  return { version: VERSION, draft };
});

/** The text in the field. Files and results are too large to keep. */
export function savedDraft() {
  return store.load()?.draft ?? '';
}

/** @param {string} draft */
export function saveDraft(draft) {
  store.save({ version: VERSION, draft });
}
