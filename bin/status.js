export const STATUS = { answered: 0, noSingleAnswer: 1, unreadable: 2 };

/** A wrong call, with a message that says how to put it right. */
export class Refusal extends Error {}

/**
 * @param {string} option
 * @param {string} text
 */
export function wholeNumber(option, text, most = Number.MAX_SAFE_INTEGER) {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new Refusal(`--${option} takes a number from 0 to ${most}, not "${text}".`);
}

/**
 * The worst status of the run is the one that it exits with.
 * @param {number} status
 */
export function note(status) {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/**
 * A name or an argument may hold codes that a terminal would obey, so they are spelt out.
 * @param {string} text
 */
export function harmless(text) {
  const spelt = (/** @type {string} */ code) => `\\u{${code.charCodeAt(0).toString(16)}}`;
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, spelt);
}

/** @param {string} message */
export function tell(message) {
  console.error(`ninefold: ${harmless(message)}`);
}

/** @param {string} message */
export function complain(message) {
  tell(message);
  note(STATUS.unreadable);
}

/** @type {Record<string, string>} */
const FILE_FAULTS = {
  ENOENT: 'no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'no permission to read it',
};

/**
 * @param {string} name Of a file that could not be read.
 * @param {{ code?: string, message: string }} error
 */
export function complainOf(name, { code = '', message }) {
  complain(`${name}: ${FILE_FAULTS[code] ?? message}`);
}
