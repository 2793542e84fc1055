import { Store } from '../storage/store.js';

const VERSION = 1;

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} title Used unless the text starts with a comment.
 * @property {string} text
 * @property {number} edited Milliseconds since 1970.
 */

/** @typedef {{ version: number, drafts: Draft[] }} Drafts The last edited comes first. */

/**
 * @param {Drafts | undefined} stored
 * @param {Draft} draft It replaces any with its id.
 * @returns {Drafts}
 */
export function withDraft(stored, draft) {
  const others = stored?.drafts.filter(({ id }) => id !== draft.id) ?? [];
  return { version: VERSION, drafts: [draft, ...others].sort((a, b) => b.edited - a.edited) };
}

/** @type {import('../storage/store.js').Format<Drafts>} */
export const DRAFTS = {
  name: 'logic',
  label: 'list of logic drafts',
  read({ version, drafts }) {
    const isSound = (/** @type {Draft} */ { id, title, text, edited }) =>
      [id, title, text].every((field) => typeof field === 'string') && Number.isFinite(edited);
    if (version !== VERSION || !drafts.every(isSound)) throw new Error('unknown format');
    return { version, drafts };
  },
  isWork: ({ drafts }) => drafts.length > 0,
  merge(ours, theirs, note) {
    let merged = ours;
    for (const draft of theirs.drafts) {
      const twin = merged.drafts.find(({ id }) => id === draft.id);
      if (twin && merged.drafts.some(({ text }) => text === draft.text)) continue;
      if (twin)
        note(
          'Where the backup has another version of a logic draft, both are under “Drafts” in Logic.',
        );
      merged = withDraft(merged, twin ? { ...draft, id: newDraftId() } : draft);
    }
    return merged;
  },
};

export const draftStore = new Store(DRAFTS);

export function savedDrafts() {
  return draftStore.load()?.drafts ?? [];
}

/**
 * Returns the draft as it was when it went, if it was still there.
 * @param {string} id
 */
export function deleteDraft(id) {
  const draft = savedDrafts().find((it) => it.id === id);
  draftStore.update(
    (stored) => stored && { ...stored, drafts: stored.drafts.filter((it) => it.id !== id) },
  );
  return draft;
}

/** @param {Draft} draft */
export function restoreDraft(draft) {
  draftStore.merge({ version: VERSION, drafts: [draft] });
}

export function newDraftId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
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
