import { onStoredChange } from './shelf.js';

/**
 * Draws a list of stored items, and again whenever another tab changes it. What the visitor removes
 * goes in `removed`, and stays in the list until that closes, so that a slip can be undone.
 * @template T
 * @param {{ load: () => T[], idOf: (item: T) => string }} items
 * @param {AbortSignal} signal Aborts when the list closes.
 * @param {(items: T[], removed: Map<string, T>) => void} draw
 */
export function followList({ load, idOf }, signal, draw) {
  /** @type {Map<string, T>} */
  const removed = new Map();
  let drawn = '';
  function follow() {
    const stored = load();
    const state = JSON.stringify([stored, [...removed.keys()]]);
    if (state === drawn) return;
    for (const item of stored) removed.delete(idOf(item));
    drawn = state;
    draw([...stored, ...removed.values()], removed);
  }
  onStoredChange(follow, signal);
  follow();
}
