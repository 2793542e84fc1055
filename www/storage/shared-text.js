// A stored text that several tabs may have open. They follow each other, and where two have edited
// it apart, the stored one stays and the other is kept beside it.

/**
 * @template T
 * @param {object} text
 * @param {import('./store.js').Store<T>} text.store
 * @param {(value: T | undefined) => string | undefined} text.get Nothing if it is not stored.
 * @param {(value: T | undefined, text: string) => T} text.set
 * @param {(text: string) => void} text.keep Saves this tab's version somewhere else.
 * @param {(text: string) => void} text.show Puts another tab's version in the field.
 */
export function sharedText({ store, get, set, keep, show }) {
  /** What was stored when this tab last looked. */
  let known = get(store.load());
  /** This tab's text, while it is the only copy. @type {string | undefined} */
  let unsaved;

  /** @param {T | undefined} value */
  const hasMovedOn = (value) => (get(value) ?? known) !== known;

  function follow() {
    if (!hasMovedOn(store.load())) return;
    if (unsaved !== undefined && unsaved !== get(store.load())) keep(unsaved);
    unsaved = undefined;
    known = get(store.load());
    show(known ?? '');
  }

  /** @param {string} text */
  function edit(text) {
    if (text === known) return;
    unsaved = text;
    const isSaved = store.update((value) => {
      if (hasMovedOn(value)) return undefined;
      known = text;
      return set(value, text);
    });
    if (known !== text) follow();
    else if (isSaved) unsaved = undefined;
  }

  return { edit, follow };
}
