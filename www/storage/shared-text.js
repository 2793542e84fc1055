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

  /** @param {T | undefined} value */
  const hasMovedOn = (value) => (get(value) ?? known) !== known;

  function follow() {
    if (!hasMovedOn(store.load())) return;
    known = get(store.load());
    show(known ?? '');
  }

  /**
   * @param {string} text
   * @returns {boolean} False if it will last only for the visit.
   */
  function edit(text) {
    if (text === known) return true;
    const isSaved = store.update((value) => {
      if (hasMovedOn(value) && get(value) !== text) return undefined;
      known = text;
      return set(value, text);
    });
    if (known === text) return isSaved;
    keep(text);
    follow();
    return true;
  }

  return { edit, follow };
}
