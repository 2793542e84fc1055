import { counted } from '../../lib/words.js';
import { BATCH } from '../batch/draft.js';
import { CLASS } from '../class/state.js';
import { LAB, raceDrafts } from '../lab/state.js';
import { MARKS } from '../logic/marks.js';
import { logicDrafts } from '../logic/state.js';
import { packDrafts } from '../packs/drafts.js';
import { PROGRESS } from '../quiz/state.js';
import { OTHER_VERSIONS } from '../storage/other-versions.js';
import { keys } from '../storage/shelf.js';
import { Store } from '../storage/store.js';
import { GAME, PREFERENCES } from '../sudoku/saved.js';

/** @import { Format } from '../storage/store.js' */

/**
 * @template T
 * @param {Format<T>} format
 * @param {string} place
 * @param {string} thing
 * @param {(value: T) => number} count
 */
function listedAs(format, place, thing, count = () => 1) {
  const line = () => {
    const work = Store.loadAll(format).filter(format.isWork);
    const total = work.reduce((sum, value) => sum + count(value), 0);
    return total > 0 ? [{ place, amount: counted(total, thing) }] : [];
  };
  return { format: /** @type {Format<any>} */ (format), line };
}

/** Everything that the site stores. */
const STORED = [
  listedAs(PROGRESS, 'Quizzes', 'answer', ({ answers }) => answers.length),
  listedAs(packDrafts.format, 'Your own quizzes', 'draft', ({ drafts }) => drafts.length),
  listedAs(CLASS, 'Class', 'result link'),
  listedAs(raceDrafts.format, 'Races', 'draft', ({ drafts }) => drafts.length),
  listedAs(LAB, 'Magic-square lab', 'checker'),
  listedAs(PREFERENCES, 'Sudoku', 'setting'),
  listedAs(GAME, 'Sudoku', 'game'),
  listedAs(BATCH, 'Batch solving', 'list'),
  listedAs(logicDrafts.format, 'Logic', 'draft', ({ drafts }) => drafts.length),
  listedAs(MARKS, 'Logic grids', 'grid'),
  listedAs(
    OTHER_VERSIONS,
    'Other versions, in the lab or batch',
    'text',
    ({ texts }) => texts.length,
  ),
];

/** How much work each part of the site holds. */
export function inventory() {
  return STORED.flatMap(({ line }) => line());
}

/** Is anything stored that only the sudoku's engine can check? */
export function holdsSudoku() {
  return keys().some((key) => Store.at(GAME, key) ?? Store.at(PREFERENCES, key));
}

/** @param {string} key */
export function storeAt(key) {
  return STORED.map(({ format }) => Store.at(format, key)).find(Boolean);
}
