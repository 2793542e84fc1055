// Result links, as people paste them: from a chat, a mail or a sheet, with whatever stands round them.

import { thousands } from '../../lib/words.js';
import { resultInLink } from '../packs/result.js';
import { messageOf } from '../ui/messages.js';
import { MOST_RESULTS } from './state.js';

const MOST_CHARACTERS = 3_000_000;
/** A link's data ends where the next link starts, even with nothing between them. */
const LINK = /class\/?\?r=((?:(?!https?:)[\w.-])*)/g;
const OTHER_LINK = /https?:\/\/|#\/|%23%2F/i;
/** What is left of a link that a mail program has wrapped, and perhaps quoted. */
const CONTINUATION = /^[>\s]*([\w-]+)[^\w\s]*\s*$/;
const MOST = { continuations: 40, joinedCharacters: 24 };

/**
 * Mail programs wrap a link in one of their own, and Markdown escapes its underscores.
 * @param {string} line
 */
const unescaped = (line) => line.replace(/class%3Fr%3D/gi, 'class?r=').replace(/\\(?=[_-])/g, '');

/**
 * Where a link's data ends cannot be seen, but only its true end passes the checksum.
 * @param {string} data
 * @param {string[]} continuations
 */
async function resultStartingWith(data, continuations) {
  const joined = continuations.map((_, at) => data + continuations.slice(0, at + 1).join(''));
  const tries = [
    ...[data, ...joined].map((text, linesUsed) => ({ text, linesUsed })),
    ...Array.from({ length: MOST.joinedCharacters }, (_, at) => ({
      text: data.slice(0, -at - 1),
      linesUsed: 0,
    })),
  ];
  let failure;
  for (const { text, linesUsed } of tries) {
    try {
      return { result: await resultInLink(text), linesUsed };
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}

/** @param {string[]} lines Those after a link. */
function continuationsIn(lines) {
  const parts = lines.map((line) => CONTINUATION.exec(unescaped(line).slice(0, 1000))?.[1] ?? '');
  return parts.includes('') ? parts.slice(0, parts.indexOf('')) : parts;
}

/**
 * Every line is part of a result, or a problem, or is counted as having no link.
 * @param {string} text
 */
export async function readPasted(text) {
  if (text.length > MOST_CHARACTERS) {
    throw new Error(`That is over ${thousands(MOST_CHARACTERS)} characters. Paste only the links.`);
  }
  if ([...unescaped(text).matchAll(LINK)].length > MOST_RESULTS) {
    throw new Error(`The page takes ${thousands(MOST_RESULTS)} results at most.`);
  }
  const lines = text.split(/\r\n?|\n/);
  const results = [];
  /** @type {{ text: string, number: number, cause: string }[]} */
  const problems = [];
  let skipped = 0;
  for (let at = 0; at < lines.length; at++) {
    const [line = '', number] = [lines[at], at + 1];
    const links = [...unescaped(line).matchAll(LINK)];
    for (const link of links) {
      const following =
        link === links.at(-1) ? lines.slice(number, number + MOST.continuations) : [];
      const continuations = continuationsIn(following);
      try {
        const { result, linesUsed } = await resultStartingWith(link[1] ?? '', continuations);
        results.push(result);
        at += linesUsed;
      } catch (error) {
        at += continuations.length;
        problems.push({
          text: lines.slice(number - 1, at + 1).join('\n'),
          number,
          cause: messageOf(error),
        });
      }
    }
    if (links.length > 0 || line.trim() === '') continue;
    const cause = 'This is not a result link. “Copy result link”, after a quiz, makes one.';
    if (OTHER_LINK.test(line)) problems.push({ text: line, number, cause });
    else skipped += 1;
  }
  return { results, problems, skipped };
}
