// For a field that has one draft: the versions of it that would otherwise have been written over.

import { Store } from './store.js';

const VERSION = 1;

/** @type {import('./store.js').Format<{ version: number, texts: string[] }>} */
export const OTHER_VERSIONS = {
  name: 'versions',
  hasIds: true,
  label: 'other version of a text',
  read({ version, texts }) {
    const areTexts = texts.every((/** @type {unknown} */ text) => typeof text === 'string');
    if (version !== VERSION || !areTexts) throw new Error('unknown format');
    return { version, texts };
  },
  isWork: ({ texts }) => texts.length > 0,
  merge: (ours, theirs) => ({ ...ours, texts: [...new Set([...ours.texts, ...theirs.texts])] }),
};

/** @param {string} owner The name of the format that holds the draft. */
export function otherVersions(owner) {
  const store = new Store(OTHER_VERSIONS, owner);
  return {
    protect: () => store.protect(),
    all: () => store.load()?.texts ?? [],
    /** @param {string} text */
    keep: (text) => store.merge({ version: VERSION, texts: [text] }),
    /** @param {string} text */
    discard: (text) =>
      store.update((kept) => kept && { ...kept, texts: kept.texts.filter((it) => it !== text) }),
  };
}

/**
 * Merges two drafts of such a field. A draft that nobody wrote gives way.
 * @param {{ name: string, label: string }} format
 * @param {{ ours: string, theirs: string, untouched: string }} drafts
 * @param {(text: string) => void} note
 */
export function mergeDrafts({ name, label }, { ours, theirs, untouched }, note) {
  const isEmpty = (/** @type {string} */ draft) => draft === untouched || draft === '';
  if (isEmpty(theirs) || ours === theirs) return ours;
  if (isEmpty(ours)) return theirs;
  otherVersions(name).keep(theirs);
  note(
    `The backup has another ${label}. You will find it there, under the text that you have now.`,
  );
  return ours;
}
