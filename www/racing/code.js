import { diffArrays } from 'diff';
import hljs from 'highlight.js/lib/core';
import rust from 'highlight.js/lib/languages/rust';
import { capitalised } from '../../lib/words.js';
import { fold, h, prose } from '../ui/dom.js';
import './code.css';

/** @import { Listing } from '../engine/quiz/core.js' */

hljs.registerLanguage('rust', rust);

/** Code from a link can be any length, and colouring or comparing more would hold the page up. */
const MOST_DRAWN = { lines: 400, lineLength: 300 };

/** @param {string} source */
function linesOf(source) {
  return source.trimEnd().split(/\r?\n/);
}

/**
 * A test that merely gained or lost its leading `&&` has not changed.
 * @param {string} line
 */
function gist(line) {
  return line.replace(/^\s*(&& )?/, '');
}

/**
 * For each line of each source: is it missing from the other?
 * @param {string} left
 * @param {string} right
 */
function differingLines(left, right) {
  const changes =
    diffArrays(linesOf(left).map(gist), linesOf(right).map(gist), {
      maxEditLength: MOST_DRAWN.lines,
    }) ?? [];
  /** @param {typeof changes} own */
  const marks = (own) =>
    own.flatMap(({ value, added, removed }) => value.map((line) => (added || removed) && !!line));
  return {
    left: marks(changes.filter(({ added }) => !added)),
    right: marks(changes.filter(({ removed }) => !removed)),
  };
}

/**
 * @param {string} source
 * @param {{ language?: string, marked?: boolean[] }} options JavaScript needs `javascript.js` too.
 */
export function codeBlock(source, { language = 'rust', marked = [] } = {}) {
  const texts = linesOf(source);
  if (texts.length > MOST_DRAWN.lines || texts.some((it) => it.length > MOST_DRAWN.lineLength)) {
    return h('pre', { class: 'code' }, h('code', { class: 'line' }, source));
  }
  const lines = texts.map((text, index) => {
    const line = h(marked[index] ? 'mark' : 'span', { class: 'line' });
    // The highlighter escapes the text that it is given.
    line.innerHTML = `${hljs.highlight(text, { language }).value}\n`;
    return line;
  });
  return h('pre', { class: 'code' }, h('code', {}, ...lines));
}

/**
 * @param {Listing} listing
 * @param {{ side?: 'left' | 'right', other?: Listing, marked?: boolean[], language?: string }} pairing
 */
export function codeCard(listing, { side, other = listing, marked, language } = {}) {
  const shared = new Set(other.helpers.map(({ name }) => name));
  const helpers = listing.helpers.map(({ name, source }, at) => {
    // A short function that only this side calls is part of the difference, so it starts open.
    const isShortFunction = /fn |function|=>/.test(source) && linesOf(source).length <= 20;
    const open = isShortFunction && !shared.has(name) && at < 5;
    const draw = () => [codeBlock(source, { language })];
    return fold(h('code', {}, name), draw, { class: 'helper', open });
  });
  return h(
    'figure',
    { class: 'checker card', 'data-side': side, 'data-checker': listing.id },
    h(
      'figcaption',
      {},
      side && h('span', { class: 'side-tag' }, capitalised(side)),
      ` ${listing.name}`,
    ),
    codeBlock(listing.source, { marked, language }),
    h('div', { class: 'helpers' }, ...helpers),
  );
}

/**
 * The source of two contenders side by side, with the lines that differ marked.
 * @param {{ left: Listing, right: Listing }} listings
 * @param {{ note?: string, language?: string }} options
 */
export function codePair({ left, right }, { note = '', language } = {}) {
  const marks = differingLines(left.source, right.source);
  return h(
    'div',
    { class: 'checker-pair' },
    codeCard(left, { side: 'left', other: right, marked: marks.left, language }),
    codeCard(right, { side: 'right', other: left, marked: marks.right, language }),
    h(
      'p',
      { class: 'small' },
      ...prose(`Marked lines differ. ${note} This is the very code that gets timed.`),
    ),
  );
}
