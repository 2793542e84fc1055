import { diffArrays } from 'diff';
import hljs from 'highlight.js/lib/core';
import rust from 'highlight.js/lib/languages/rust';
import { capitalised } from '../../lib/words.js';
import { sourceListing } from '../engine/quiz/core.js';
import { h, prose } from '../ui/dom.js';
import './code.css';

/** @import { Listing } from '../engine/quiz/core.js' */

hljs.registerLanguage('rust', rust);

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
  const changes = diffArrays(linesOf(left).map(gist), linesOf(right).map(gist));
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
 * @param {{ language?: string, marked?: boolean[] }} options Only Rust is registered here.
 */
export function codeBlock(source, { language = 'rust', marked = [] } = {}) {
  const lines = linesOf(source).map((text, index) => {
    const line = h(marked[index] ? 'mark' : 'span', { class: 'line' });
    // The highlighter escapes the text that it is given.
    line.innerHTML = `${hljs.highlight(text, { language }).value}\n`;
    return line;
  });
  return h('pre', { class: 'code' }, h('code', {}, ...lines));
}

/**
 * @param {Listing} listing
 * @param {{ side: 'left' | 'right', other: Listing, marked: boolean[] }} [pairing]
 */
function checkerCard(listing, pairing) {
  const { side, other = listing, marked } = pairing ?? {};
  const helpers = listing.helpers.map(({ name, source }) => {
    // A short function that only this side calls is part of the difference, so it starts open.
    const isShortFunction = source.includes('fn ') && linesOf(source).length <= 20;
    const open = isShortFunction && !other.helpers.some((helper) => helper.name === name);
    return h(
      'details',
      { class: 'helper', open },
      h('summary', {}, h('code', {}, name)),
      codeBlock(source),
    );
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
    codeBlock(listing.source, { marked }),
    h('div', { class: 'helpers' }, ...helpers),
  );
}

/** @param {string} id */
export function checkerAlone(id) {
  return checkerCard(sourceListing(id));
}

/**
 * The source of two checkers side by side, with the lines that differ marked.
 * @param {{ left: string, right: string }} ids
 * @param {string} note
 * @param {(id: string) => Listing} listingOf
 */
export function checkerPair(ids, note = '', listingOf = sourceListing) {
  const [left, right] = [listingOf(ids.left), listingOf(ids.right)];
  const marks = differingLines(left.source, right.source);
  return h(
    'div',
    { class: 'checker-pair' },
    checkerCard(left, { side: 'left', other: right, marked: marks.left }),
    checkerCard(right, { side: 'right', other: left, marked: marks.right }),
    h(
      'p',
      { class: 'small' },
      ...prose(`Marked lines differ. ${note} This is the very code that gets timed.`),
    ),
  );
}
