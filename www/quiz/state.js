import { counted } from '../../lib/words.js';
import { COVERS } from '../engine/packs/catalog.js';
import { mergeProgress, readProgress } from '../engine/quiz/core.js';

/** @import { Progress } from '../engine/quiz/core.js' */

/**
 * A game of each pack, under the pack's id.
 * @type {import('../storage/store.js').Format<Progress>}
 */
export const PROGRESS = {
  name: 'pack',
  hasIds: true,
  label: 'quiz',
  read: (stored) => readProgress(stored),
  isWork: ({ answers }) => answers.length > 0,
  merge(ours, theirs, note, id) {
    const { progress, differing } = mergeProgress(ours, theirs);
    const title = COVERS.find((cover) => cover.id === id)?.title;
    if (differing > 0) {
      note(
        `The backup has other answers to ${counted(differing, 'round')} of ${title ? `“${title}”` : 'a shared pack'}. This browser’s answers stand, and the backup’s stay in the file.`,
      );
    }
    return progress;
  },
};
