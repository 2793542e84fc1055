import { Store } from '../ui/storage.js';

const VERSION = 1;

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} title Used unless the text starts with a comment.
 * @property {string} text
 * @property {number} edited Milliseconds since 1970.
 */

const store = new Store('logic', (stored) => {
  const { version, drafts } = /** @type {{ version: unknown, drafts: Draft[] }} */ (stored);
  const isSound = (/** @type {Draft} */ { id, title, text, edited }) =>
    [id, title, text].every((field) => typeof field === 'string') && Number.isFinite(edited);
  if (version !== VERSION || !drafts.every(isSound)) throw new Error('unknown format');
  return { version: VERSION, drafts };
});

/** The last edited comes first. */
export function savedDrafts() {
  return store.load()?.drafts ?? [];
}

/** @param {string} id */
function otherThan(id) {
  // Read each time, since another tab may have saved a draft of its own.
  return savedDrafts().filter((draft) => draft.id !== id);
}

/** @param {Draft} draft */
export function saveDraft(draft) {
  const drafts = [draft, ...otherThan(draft.id)].sort((a, b) => b.edited - a.edited);
  store.save({ version: VERSION, drafts });
}

/** @param {string} id */
export function deleteDraft(id) {
  store.save({ version: VERSION, drafts: otherThan(id) });
}

export function newDraftId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 5);
}

/**
 * The comment that a puzzle starts with, if it does.
 * @param {string} text
 */
export function titleIn(text) {
  return /^\s*[#＃]+[ \t]*([^\s#].{0,79})/u.exec(text.slice(0, 1000))?.[1]?.trim();
}

/**
 * The guess that was revealed. It is kept with this page of the history, so that Back and a reload
 * return to it, while opening the puzzle anew asks for another.
 * @returns {import('./guess.js').Guess | undefined}
 */
export function revealedGuess() {
  return Array.isArray(history.state?.guess) ? history.state.guess : undefined;
}

/** @param {import('./guess.js').Guess | undefined} guess */
export function keepGuess(guess) {
  history.replaceState({ guess }, '');
}
