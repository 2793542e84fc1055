// Makes source ready to draw. The build does this for the packs in Rust, so that the front page
// need not download a highlighter.

import { diffArrays } from 'diff';
import hljs from 'highlight.js/lib/core';
import javascript from 'highlight.js/lib/languages/javascript';
import rust from 'highlight.js/lib/languages/rust';

/** @import { Listing } from '../../pkg/quiz/core.js' */
/** @import { Code, CodeCard } from '../engine/packs/pack.js' */
/** @typedef {'rust' | 'javascript'} Language */

hljs.registerLanguage('rust', rust);
hljs.registerLanguage('javascript', javascript);

/** Code from a link can be any length, and colouring or comparing more would hold the page up. */
const MOST = { lines: 400, lineLength: 300 };

/** @param {string} source */
function linesOf(source) {
  return source.trimEnd().split(/\r?\n/);
}

/**
 * @param {string} source
 * @param {Language} language
 * @returns {Code}
 */
export function coloured(source, language) {
  const lines = linesOf(source);
  if (lines.length > MOST.lines || lines.some(({ length }) => length > MOST.lineLength)) {
    return { plain: source };
  }
  // The highlighter escapes the text that it is given.
  return { html: lines.map((line) => hljs.highlight(line, { language }).value) };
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
  const options = { maxEditLength: MOST.lines };
  const changes = diffArrays(linesOf(left).map(gist), linesOf(right).map(gist), options) ?? [];
  /** @param {typeof changes} own */
  const marks = (own) =>
    own.flatMap(({ value, added, removed }) => value.map((line) => (added || removed) && !!line));
  return {
    left: marks(changes.filter(({ added }) => !added)),
    right: marks(changes.filter(({ removed }) => !removed)),
  };
}

/**
 * @param {Listing} listing
 * @param {Language} language
 * @param {{ other: Listing, marked: boolean[] }} [pairing]
 * @returns {CodeCard}
 */
export function cardOf(listing, language, pairing) {
  const shared = new Set((pairing?.other ?? listing).helpers.map(({ name }) => name));
  const helpers = listing.helpers.map(({ name, source }) => {
    // A short function that only this side calls is part of the difference, so it starts open.
    const isShortFunction = /fn |function|=>/.test(source) && linesOf(source).length <= 20;
    return { name, code: coloured(source, language), isOpen: isShortFunction && !shared.has(name) };
  });
  const code = { ...coloured(listing.source, language), marked: pairing?.marked };
  return { id: listing.id, name: listing.name, code, helpers };
}

/**
 * @param {{ left: Listing, right: Listing }} listings
 * @param {Language} language
 */
export function cardsOf({ left, right }, language) {
  const marks = differingLines(left.source, right.source);
  return {
    left: cardOf(left, language, { other: right, marked: marks.left }),
    right: cardOf(right, language, { other: left, marked: marks.right }),
  };
}
