import { createReadStream } from 'node:fs';
import { loadCore } from '../lib/core.js';
import { complainOf, tell } from './status.js';

/**
 * @param {string} file
 * @param {number} mostBytes
 */
async function readStart(file, mostBytes) {
  const parts = [];
  let length = 0;
  for await (const part of file === '-' ? process.stdin : createReadStream(file)) {
    parts.push(part);
    length += part.length;
    if (length > mostBytes) break;
  }
  return Buffer.concat(parts);
}

/**
 * A whole file, or enough of it to show that it is too long. Nothing, after a complaint, if it cannot
 * be read.
 * @param {string} file `-` means standard input.
 * @param {number} mostCharacters
 * @param {string} prompt For someone who is about to type it.
 */
export async function readTextFile(file, mostCharacters, prompt) {
  const name = file === '-' ? 'standard input' : file;
  if (file === '-' && process.stdin.isTTY) console.error(prompt);
  const { readText } = await loadCore('files');
  // Enough to pass the limit in any encoding.
  const mostBytes = 8 * mostCharacters;
  try {
    const bytes = await readStart(file, mostBytes);
    const { text, assumed } = readText(bytes);
    // Input that is over the limit may have been cut inside a character.
    if (assumed && bytes.length <= mostBytes)
      tell(`${name} is not UTF-8, so it is read as ${assumed}.`);
    return { name, text };
  } catch (error) {
    return void complainOf(name, /** @type {Error} */ (error));
  }
}
