// The two ends of every race. The timer's own thread holds a `TimerSeat`, and `driveRace` calls it a
// burst at a time, from that thread or from another.

/** @import { Contest, Outlook, Race } from '../pkg/timer/core.js' */

export class TimerSeat {
  /** @type {Race | undefined} */
  #race;

  /** @param {typeof import('../pkg/timer/core.js')} timer */
  constructor(timer) {
    this.timer = timer;
  }

  get race() {
    if (!this.#race) throw new Error('no race has started');
    return this.#race;
  }

  /**
   * @param {Contest} contest
   * @param {number} [seconds]
   */
  async start(contest, seconds) {
    this.clear();
    this.#race = await this.timer.Race.start(contest, Math.random() * 2 ** 32, seconds);
    return this.race.outlook();
  }

  async runBurst() {
    await this.race.runBurst();
    return this.race.outlook();
  }

  dropBurst() {
    this.race.dropBurst();
    return this.race.outlook();
  }

  clear() {
    this.#race?.free();
    this.#race = undefined;
  }
}

/**
 * @typedef {object} Driving
 * @property {(outlook: Outlook) => void} [onOutlook]
 * @property {(burst: () => Promise<void>) => Promise<boolean>} [isFairDuring] Runs a burst, and says
 * whether it may count.
 */

/**
 * @param {{ runBurst: () => Promise<Outlook>, dropBurst: () => Outlook | Promise<Outlook> }} seat
 * @param {Outlook} start
 * @param {Driving} driving
 */
export async function driveRace(seat, start, { onOutlook, isFairDuring }) {
  let outlook = start;
  const burst = async () => {
    outlook = await seat.runBurst();
  };
  while (!outlook.isOver) {
    onOutlook?.(outlook);
    await new Promise((resolve) => setTimeout(resolve, outlook.pauseMs));
    if (!isFairDuring) await burst();
    else if (!(await isFairDuring(burst))) outlook = await seat.dropBurst();
  }
}
