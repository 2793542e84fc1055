import { Drafts } from '../storage/drafts.js';

/** A draft's title is used unless its text starts with a comment. */
export const logicDrafts = new Drafts('logic', 'logic');

/**
 * The comment that a puzzle starts with, if it does.
 * @param {string} text
 */
export function titleIn(text) {
  return /^\s*[#＃]+[ \t]*([^\s#].{0,79})/u.exec(text.slice(0, 1000))?.[1]?.trim();
}

/**
 * The guess that was revealed. It is kept with this page of the history, so that Back and a reload
 * return to it, while opening the puzzle anew asks for another.
 * @returns {import('./guess.js').Guess | undefined}
 */
export function revealedGuess() {
  return Array.isArray(history.state?.guess) ? history.state.guess : undefined;
}

/** @param {import('./guess.js').Guess | undefined} guess */
export function keepGuess(guess) {
  history.replaceState({ guess }, '');
}
