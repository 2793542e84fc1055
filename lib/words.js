// Intl is avoided here: its first use holds the main thread for 30 ms or more.

/**
 * A whole number, as in 387,420,489.
 * @param {number} count
 */
export function thousands(count) {
  return String(count).replace(/(?<!\..*)\B(?=(\d{3})+(\.|$))/g, ',');
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many = `${one}s`) {
  return `${thousands(count)} ${count === 1 ? one : many}`;
}

/** @param {string[]} items */
export function listed(items) {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Two or three digits: no more than a browser's timings deserve.
 * @param {number} value
 */
export function figure(value) {
  return value < 19.95 ? value.toFixed(value < 1.995 ? 2 : 1) : thousands(Math.round(value));
}

/**
 * A rounder factor, for guesses and labels: 3×, 1.4×, 1.07×.
 * @param {number} factor
 */
export function times(factor) {
  return `${Number(factor.toFixed(factor < 1.2 ? 2 : factor < 10 ? 1 : 0))}×`;
}
