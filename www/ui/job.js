import { button, fill, h } from './dom.js';
import { messageOf } from './messages.js';

/**
 * What long work is given.
 * @typedef {object} Control
 * @property {AbortSignal} signal
 * @property {(share: number, detail?: string) => void} onProgress
 */

/** The status line of long work: its progress and a way to cancel, or why it failed. */
export class Job {
  element = h('div', { class: 'job', role: 'status' });
  #stop = new AbortController();

  /** @param {AbortSignal} [signal] Cancels whatever is running. */
  constructor(signal) {
    signal?.addEventListener('abort', () => this.cancel());
  }

  cancel() {
    this.#stop.abort();
  }

  /** Stops the work, and forgets whatever it said. */
  clear() {
    this.cancel();
    fill(this.element);
  }

  /** @param {string} text */
  fail(text) {
    fill(this.element, h('p', { class: 'problem' }, text));
  }

  /**
   * Takes the place of any work that is still running.
   * @template T
   * @param {string} label
   * @param {(control: Control) => Promise<T>} work
   * @returns {Promise<T | undefined>} Nothing if it failed or was cancelled.
   */
  async run(label, work) {
    this.cancel();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    const bar = h('progress', { 'aria-label': label });
    // Hidden from screen readers, which would read out every change.
    const figures = h('span', { class: 'small', 'aria-hidden': 'true' });
    const opener = document.activeElement;
    const cancel = button('Cancel', () => {
      this.cancel();
      if (opener instanceof HTMLElement) opener.focus();
    });
    fill(this.element, h('div', {}, h('p', {}, `${label}… `, figures), bar), cancel);
    const showCancelled = () => fill(this.element, h('p', { class: 'small' }, 'Cancelled.'));
    signal.addEventListener('abort', showCancelled);
    try {
      const result = await work({
        signal,
        onProgress(share, detail = '') {
          bar.value = share;
          figures.textContent = detail;
        },
      });
      signal.throwIfAborted();
      fill(this.element);
      return result;
    } catch (error) {
      if (!signal.aborted) this.fail(messageOf(error));
      return undefined;
    } finally {
      signal.removeEventListener('abort', showCancelled);
    }
  }
}
