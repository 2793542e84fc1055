import { createReadStream } from 'node:fs';
import { loadCore } from '../lib/core.js';
import { complain, complainOf, note, STATUS } from './status.js';

const { LogicStudy, mostCharacters, solveLogic } = await loadCore('logic');

/** Enough to pass the limit on characters in any encoding, so that the core can refuse it. */
const MOST_BYTES = 8 * mostCharacters();
/** Windows-1252 from 0x80, where it differs from Latin-1. Some versions of Node confuse the two. */
const WINDOWS_SIGNS = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';
/** Of a long line, how much is shown on each side of a fault. */
const CONTEXT = 60;

/** @param {string} file */
async function readStart(file) {
  const parts = [];
  let length = 0;
  for await (const part of file === '-' ? process.stdin : createReadStream(file)) {
    parts.push(part);
    length += part.length;
    if (length > MOST_BYTES) break;
  }
  return Buffer.concat(parts);
}

/**
 * UTF-16 by its byte order mark or the zero half of a first ASCII character, or else UTF-8.
 * @param {Buffer} bytes
 * @param {string} name
 */
function decode(bytes, name) {
  const [first, second] = bytes;
  if (second === 0 || (first === 0xff && second === 0xfe)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if (first === 0 || (first === 0xfe && second === 0xff)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    const isCut = bytes.length > MOST_BYTES;
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: isCut });
  } catch {
    console.error(`ninefold: ${name} is not UTF-8, so it is read as Windows-1252.`);
    const sign = (/** @type {string} */ code) => WINDOWS_SIGNS.charAt(code.charCodeAt(0) - 0x80);
    return bytes.toString('latin1').replace(/[\x80-\x9f]/g, sign);
  }
}

/**
 * The line at fault, with the word marked beneath it.
 * @param {string} text
 * @param {import('../pkg/logic/core.js').LogicError} fault
 */
function excerpt(text, { line, column, length }) {
  if (length === 0) return '';
  const characters = [...(text.split(/\r\n|\r|\n/)[line - 1] ?? '').replace(/\p{Cc}/gu, ' ')];
  const start = column - 1;
  const end = start + Math.min(length, CONTEXT);
  const before = characters.slice(Math.max(0, start - CONTEXT), start).join('');
  const word = characters.slice(start, end).join('');
  const after = characters.slice(end, end + CONTEXT).join('');
  const width = (/** @type {string} */ part) =>
    [...part.replace(/\p{M}/gu, '').replace(/[\u2e80-\ud7a3\uff01-\uff60]/g, '  ')].length;
  return `\n  ${before}${word}${after}\n  ${' '.repeat(width(before))}${'^'.repeat(width(word))}`;
}

/**
 * @param {string} text
 * @param {boolean} json
 */
function answer(text, json) {
  if (json) {
    const solved = solveLogic(text);
    console.log(JSON.stringify(solved));
    return solved.verdict;
  }
  const study = new LogicStudy(text, () => {});
  study.transcribe((part) => process.stdout.write(part));
  return study.verdict();
}

/**
 * @param {string | undefined} file None, or `-`, means standard input.
 * @param {{ json?: boolean }} options
 */
export async function logic(file = '-', { json = false } = {}) {
  const name = file === '-' ? 'standard input' : file;
  if (file === '-' && process.stdin.isTTY) console.error('Type or paste a puzzle, then Ctrl+D.');
  const bytes = await readStart(file).catch((error) => complainOf(name, error));
  if (!bytes) return;
  const text = decode(bytes, name);
  try {
    const verdict = answer(text, json);
    note(['unique', 'settled'].includes(verdict) ? STATUS.answered : STATUS.noSingleAnswer);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'LogicError') throw error;
    const fault = /** @type {import('../pkg/logic/core.js').LogicError} */ (error.cause);
    complain(`${name}: ${error.message}${excerpt(text, fault)}`);
  }
}
