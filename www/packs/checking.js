// Checks on data that came from elsewhere. Each throws a message that names the place.

import { thousands } from '../../lib/words.js';

/**
 * @param {unknown} value
 * @param {string[]} known
 * @param {string} place As in "Round 2".
 * @returns {Record<string, any>}
 */
export function fieldsOf(value, known, place) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new Error(`${place} is damaged: it should be a set of named fields.`);
  }
  const unknown = Object.keys(value).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new Error(`${place} has a field “${unknown.slice(0, 40)}”, which is unknown here.`);
  }
  return value;
}

/**
 * @param {unknown} value
 * @param {number} most
 * @param {string} place As in "The title of round 2".
 */
export function textOf(value, most, place) {
  if (typeof value !== 'string') throw new Error(`${place} is missing, or is not text.`);
  if (value.length > most) {
    throw new Error(
      `${place} has ${thousands(value.length)} characters, and can have ${thousands(most)} at most.`,
    );
  }
  return value;
}
