/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat('en-GB').format(items);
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
  return value.toFixed(value < 1.995 ? 2 : value < 19.95 ? 1 : 0);
}

/**
 * A rounder factor, for guesses and labels: 3×, 1.4×, 1.07×.
 * @param {number} factor
 */
export function times(factor) {
  return `${Number(factor.toFixed(factor < 1.2 ? 2 : factor < 10 ? 1 : 0))}×`;
}
