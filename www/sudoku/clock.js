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
  #time = h('span', { role: 'timer', 'aria-label': 'Time played' });
  #button;
  #session;

  /**
   * @param {import('./state.js').Session} session
   * @param {() => void} onPause Asks for a pause, or for its end.
   * @param {AbortSignal} signal
   */
  constructor(session, onPause, signal) {
    this.#session = session;
    this.#button = button('', onPause, { class: 'button pause' });
    this.element = h('div', { class: 'clock' }, this.#time, this.#button);
    this.goOn = button('Go on', onPause, { class: 'button primary' });
    this.cover = h('div', { class: 'cover', hidden: true }, h('p', {}, 'Paused'), this.goOn);
    let last = performance.now();
    const ticks = setInterval(() => {
      const elapsed = performance.now() - last;
      last += elapsed;
      const isRunning = session.isTimed && !session.isPaused && !document.hidden;
      if (!isRunning || elapsed > LONGEST_TICK_MS) return;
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

  draw() {
    const { isCopyingIn, isTimed, isPaused, settings, seconds } = this.#session;
    this.element.hidden = isCopyingIn || !settings.timer;
    this.cover.hidden = !isPaused;
    this.#time.textContent = clockTime(seconds);
    this.#button.disabled = !isTimed;
    this.#button.setAttribute('aria-label', isPaused ? 'Resume' : 'Pause');
  }
}
