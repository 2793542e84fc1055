import { mergeDrafts } from '../storage/other-versions.js';

/** The text in the field. Files and results are too large to store. */
export const NEW_BATCH = { version: 1, draft: '' };

/** @type {import('../storage/store.js').Format<typeof NEW_BATCH>} */
export const BATCH = {
  name: 'batch',
  label: 'list of puzzles for batch solving',
  read({ version, draft }) {
    if (version !== NEW_BATCH.version || typeof draft !== 'string')
      throw new Error('unknown format');
    return { version, draft };
  },
  isWork: ({ draft }) => draft !== '',
  merge: (ours, theirs, note) => ({
    ...ours,
    draft: mergeDrafts(BATCH, { ours: ours.draft, theirs: theirs.draft, untouched: '' }, note),
  }),
};
