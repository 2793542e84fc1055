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
 * So that two drafts from one starter can be told apart.
 * @param {string} title
 */
export function unusedTitle(title) {
  const used = new Set(logicDrafts.all().map((draft) => draft.title));
  let count = 1;
  const numbered = () => (count === 1 ? title : `${title} (${count})`);
  while (used.has(numbered())) count += 1;
  return numbered();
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

/** The step of the proof that was on show, which is kept as the guess is. */
export function keptStep() {
  return Number(history.state?.step) || 0;
}

/** @param {number} step */
export function keepStep(step) {
  try {
    history.replaceState({ ...history.state, step }, '');
  } catch {
    // Safari refuses when the slider asks too often.
  }
}
