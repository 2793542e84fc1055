import { Drafts } from '../storage/drafts.js';
import { mergeDrafts } from '../storage/other-versions.js';
import { Store } from '../storage/store.js';
import { EXAMPLE } from './magic/scripts.js';

/** The open tab, and the text of the visitor's own checker. */
export const NEW_LAB = { version: 1, tab: '', draft: EXAMPLE };

/** @type {import('../storage/store.js').Format<typeof NEW_LAB>} */
export const LAB = {
  name: 'lab',
  label: 'checker for the lab',
  read({ version, tab, draft }) {
    if (version !== NEW_LAB.version || typeof tab !== 'string' || typeof draft !== 'string') {
      throw new Error('unknown format');
    }
    return { version, tab, draft };
  },
  isWork: ({ draft }) => draft !== EXAMPLE && draft !== '',
  merge: (ours, theirs, note) => ({
    ...ours,
    draft: mergeDrafts(LAB, { ours: ours.draft, theirs: theirs.draft, untouched: EXAMPLE }, note),
  }),
};

export const raceDrafts = new Drafts('races', 'race');

export const labStore = new Store(LAB);
