import { loadCore } from '../lib/core.js';
import { complain, note, STATUS } from './status.js';
import { readTextFile } from './text-file.js';

const { LogicStudy, mostCharacters } = await loadCore('logic');

/** Of a long line, how much is shown on each side of a fault. */
const CONTEXT = 60;

/**
 * The line at fault, with the word marked beneath it.
 * @param {string} text
 * @param {import('../pkg/logic/core.js').LogicError} fault
 */
function excerpt(text, { line, column, length }) {
  const characters = [...(text.split(/\r\n|\r|\n/)[line - 1] ?? '').replace(/\p{Cc}/gu, ' ')];
  const start = column - 1;
  const end = start + Math.min(length, CONTEXT);
  const before = characters.slice(Math.max(0, start - CONTEXT), start).join('');
  const word = characters.slice(start, end).join('');
  const after = characters.slice(end, end + CONTEXT).join('');
  const width = (/** @type {string} */ part) =>
    [...part.replace(/\p{M}/gu, '').replace(/[\u2e80-\ud7a3\uff01-\uff60]/g, '  ')].length;
  return `  ${before}${word}${after}\n  ${' '.repeat(width(before))}${'^'.repeat(width(word))}`;
}

/**
 * @param {string} text
 * @param {boolean} json
 */
function answer(text, json) {
  const study = new LogicStudy(text, () => {});
  if (json) {
    const { notes, ...reading } = study.reading();
    console.log(JSON.stringify({ ...study.solved(), notes, reading }));
  } else {
    study.transcribe((part) => process.stdout.write(part));
  }
  return study.verdict();
}

/**
 * @param {string | undefined} file None, or `-`, means standard input.
 * @param {{ json?: boolean }} options
 */
export async function logic(file = '-', { json = false } = {}) {
  const read = await readTextFile(file, mostCharacters(), 'Type or paste a puzzle, then Ctrl+D.');
  if (!read) return;
  const { name, text } = read;
  try {
    const verdict = answer(text, json);
    note(['unique', 'settled'].includes(verdict) ? STATUS.answered : STATUS.noSingleAnswer);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'LogicError') throw error;
    const fault = /** @type {import('../pkg/logic/core.js').LogicError} */ (error.cause);
    complain(`${name}: ${error.message}`);
    if (fault.length > 0) console.error(excerpt(text, fault));
  }
}
