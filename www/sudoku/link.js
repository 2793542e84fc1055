/** Other sudoku sites use these two names, so their links work here too. */
const PARAMETERS = ['s', 'bd'];

/** The text of the puzzle in the page's address, if it has one. */
export function linkedPuzzle() {
  // Both, since a site that passes a link on may add a query of its own.
  const query = new URLSearchParams(`${location.search}&${location.hash.split('?')[1] ?? ''}`);
  return PARAMETERS.map((name) => query.get(name)).find((text) => text !== null) ?? undefined;
}

/**
 * A reload brings back this puzzle: not a link's that was left, and not another tab's.
 * @param {string} givens
 */
export function rememberInTab(givens) {
  const linked = linkedPuzzle();
  const isStale = linked !== undefined && linked.replaceAll('0', '.') !== givens;
  history.replaceState({ givens }, '');
  if (isStale) forgetLink();
}

export function forgetLink() {
  history.replaceState(history.state, '', `${location.pathname}#/sudoku`);
}

/** @returns {string | undefined} */
export function puzzleOfTab() {
  return history.state?.givens;
}

/**
 * Blanks are zeros, because chat programs cut trailing dots off a link.
 * @param {string} puzzle
 */
export function linkTo(puzzle) {
  return `${location.origin}${location.pathname}?s=${puzzle.replaceAll('.', '0')}`;
}
