// Result links, as people paste them: from a chat, a mail or a sheet, with whatever stands round them.

import { thousands } from '../../lib/words.js';
import { resultInLink } from '../packs/result.js';
import { messageOf } from '../ui/messages.js';
import { MOST_RESULTS } from './state.js';

const MOST_CHARACTERS = 3_000_000;
/** A link's data ends where the next link starts, even with nothing between them. */
const LINK = /class\/?\?r=((?:(?!https?:)[\w.-])*)/g;
const OTHER_LINK = /https?:\/\/|#\/|%23%2F/i;

/**
 * Every line gives results, or a problem, or is counted as having no link.
 * @param {string} text
 */
export async function readPasted(text) {
  if (text.length > MOST_CHARACTERS) {
    throw new Error(`That is over ${thousands(MOST_CHARACTERS)} characters. Paste only the links.`);
  }
  const lines = text.split(/\r\n?|\n/).map((line, at) => ({
    line,
    number: at + 1,
    // Mail programs wrap a link in one of their own.
    links: [...line.replace(/class%3Fr%3D/gi, 'class?r=').matchAll(LINK)].map(
      ([, data = '']) => data,
    ),
  }));
  if (lines.flatMap(({ links }) => links).length > MOST_RESULTS) {
    throw new Error(`The page takes ${thousands(MOST_RESULTS)} results at most.`);
  }
  const results = [];
  /** @type {{ line: string, number: number, cause: string }[]} */
  const problems = [];
  let skipped = 0;
  for (const { line, number, links } of lines) {
    for (const data of links) {
      try {
        results.push(await resultInLink(data));
      } catch (error) {
        problems.push({ line, number, cause: messageOf(error) });
      }
    }
    if (links.length > 0 || line.trim() === '') continue;
    if (!OTHER_LINK.test(line)) skipped += 1;
    else {
      const cause = 'This is not a result link. “Copy result link”, after a quiz, makes one.';
      problems.push({ line, number, cause });
    }
  }
  return { results, problems, skipped };
}
