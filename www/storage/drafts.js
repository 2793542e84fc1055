// A list of named texts, such as the logic view's and the lab's.

import { showNotice } from '../ui/messages.js';
import { sharedText } from './shared-text.js';
import { Store } from './store.js';

const VERSION = 1;

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} title
 * @property {string} text
 * @property {number} edited Milliseconds since 1970.
 * @typedef {{ version: number, drafts: Draft[] }} Stored The last edited comes first.
 */

function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/**
 * @param {Stored | undefined} stored
 * @param {Draft} draft It replaces any with its id.
 * @returns {Stored}
 */
function withDraft(stored, draft) {
  const others = stored?.drafts.filter(({ id }) => id !== draft.id) ?? [];
  return { version: VERSION, drafts: [draft, ...others].sort((a, b) => b.edited - a.edited) };
}

/**
 * @param {string} name
 * @param {string} kind
 * @returns {import('./store.js').Format<Stored>}
 */
function formatOf(name, kind) {
  return {
    name,
    label: `list of ${kind} drafts`,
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
          note(`Where the backup has another version of a ${kind} draft, both are now drafts.`);
        merged = withDraft(merged, twin ? { ...draft, id: newId() } : draft);
      }
      return merged;
    },
  };
}

export class Drafts {
  #store;

  /**
   * @param {string} name Its key.
   * @param {string} kind As in "a logic draft".
   */
  constructor(name, kind) {
    this.format = formatOf(name, kind);
    this.#store = new Store(this.format);
  }

  all() {
    return this.#store.load()?.drafts ?? [];
  }

  /** @param {string | null | undefined} id */
  find(id) {
    return this.all().find((draft) => draft.id === id);
  }

  /**
   * @param {string} title
   * @param {string} text
   */
  add(title, text) {
    const id = newId();
    this.#store.update((stored) => withDraft(stored, { id, title, text, edited: Date.now() }));
    return id;
  }

  /**
   * @param {string} id
   * @param {Partial<Draft>} fields
   */
  amend(id, fields) {
    this.#change((drafts) =>
      drafts.map((draft) => (draft.id === id ? { ...draft, ...fields } : draft)),
    );
  }

  /**
   * Returns the draft as it was when it went, if it was still there.
   * @param {string} id
   */
  remove(id) {
    const draft = this.find(id);
    this.#change((drafts) => drafts.filter((it) => it.id !== id));
    return draft;
  }

  /** @param {Draft} draft */
  putBack(draft) {
    this.#store.merge({ version: VERSION, drafts: [draft] });
  }

  /**
   * Saves an editor's text as a draft. The first change to something that is no draft starts one.
   * @param {object} editing
   * @param {string | undefined} editing.id
   * @param {() => string} editing.title For a draft that is started.
   * @param {(id: string) => void} editing.onStart
   * @param {(text: string) => void} editing.show Puts another tab's version in the editor.
   */
  open({ id, title, onStart, show }) {
    /** @param {Stored | undefined} stored */
    const draftIn = (stored) => stored?.drafts.find((draft) => draft.id === id);
    return sharedText({
      store: this.#store,
      get: (stored) => draftIn(stored)?.text,
      set(stored, text) {
        const name = draftIn(stored)?.title ?? title();
        if (id === undefined) {
          id = newId();
          onStart(id);
        }
        return withDraft(stored, { id, title: name, text, edited: Date.now() });
      },
      keep: (text) => {
        id = this.add(title(), text);
        onStart(id);
        showNotice('Another tab had changed this draft, so both versions are kept as drafts.');
      },
      show,
    });
  }

  /** @param {(drafts: Draft[]) => Draft[]} change */
  #change(change) {
    this.#store.update((stored) => stored && { ...stored, drafts: change(stored.drafts) });
  }
}
