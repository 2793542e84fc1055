import { button, h } from '../ui/dom.js';

const TICK_MS = 250;
/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK_MS = 2000;

/**
 * 4:05, or 1:04:05.
 * @param {number} seconds
 */
export function clockTime(seconds) {
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = rest.map((part) => String(part).padStart(2, '0')).join(':');
  return hours ? `${hours}:${padded}` : padded.replace(/^0/, '');
}

/** The game's timer. It stops while the game is paused or solved, or the tab is hidden. */
export class Clock {
  paused = false;
  #time = h('span', { role: 'timer', 'aria-label': 'Time played' });
  #button = button('', () => this.setPaused(!this.paused), { class: 'button pause' });
  element = h('div', { class: 'clock' }, this.#time, this.#button);
  cover = h(
    'div',
    { class: 'cover', hidden: true },
    h('p', {}, 'Paused'),
    button('Go on', () => this.setPaused(false), { class: 'button primary' }),
  );
  #session;
  #onPause;

  /**
   * @param {import('./state.js').Session} session
   * @param {AbortSignal} signal
   * @param {() => void} onPause Called on resuming too.
   */
  constructor(session, signal, onPause) {
    this.#session = session;
    this.#onPause = onPause;
    let last = performance.now();
    const ticks = setInterval(() => {
      const elapsed = performance.now() - last;
      last += elapsed;
      if (this.paused || document.hidden || !this.#hasGame() || elapsed > LONGEST_TICK_MS) return;
      session.unsavedSeconds += elapsed / 1000;
      this.#time.textContent = clockTime(session.seconds);
    }, TICK_MS);
    const save = () => session.unsavedSeconds > 0 && session.save();
    document.addEventListener('visibilitychange', save, { signal });
    addEventListener('pagehide', save, { signal });
    signal.addEventListener('abort', () => {
      clearInterval(ticks);
      save();
    });
  }

  #hasGame() {
    return !this.#session.isCopyingIn && !this.#session.sheet.status.solved;
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (paused === this.paused || (paused && !this.#hasGame())) return;
    this.paused = paused;
    this.#onPause();
  }

  draw() {
    this.element.hidden = this.#session.isCopyingIn || !this.#session.settings.timer;
    this.cover.hidden = !this.paused;
    this.#time.textContent = clockTime(this.#session.seconds);
    this.#button.disabled = !this.#hasGame();
    this.#button.setAttribute('aria-label', this.paused ? 'Resume' : 'Pause');
  }
}
