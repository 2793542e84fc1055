// The puzzle of the day goes by the calendar on the player's own wall.

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** As in 20261225. It is also the seed of that day's puzzles. */
export function today() {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

/**
 * As in 25 Dec.
 * @param {number} day
 */
export function dayName(day) {
  return `${day % 100} ${MONTHS[(Math.floor(day / 100) % 100) - 1]}`;
}

/** @param {unknown} day */
export function isDay(day) {
  return typeof day === 'number' && /^\d{4}(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/.test(`${day}`);
}
