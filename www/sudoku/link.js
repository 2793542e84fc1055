/** Other sudoku sites use these two names, so their links work here too. */
const PARAMETERS = ['s', 'bd'];

/** The text of the puzzle in the page's address, if it has one. */
export function linkedPuzzle() {
  const query = new URLSearchParams(location.search || location.hash.split('?')[1]);
  return PARAMETERS.map((name) => query.get(name)).find((text) => text !== null) ?? undefined;
}

/** Once the board shows something else, a reload must not bring the link's puzzle back. */
export function forgetLinkedPuzzle() {
  if (linkedPuzzle() !== undefined) history.replaceState(null, '', `${location.pathname}#/sudoku`);
}

/**
 * Blanks are zeros, because chat programs cut trailing dots off a link.
 * @param {string} puzzle
 */
export function linkTo(puzzle) {
  return `${location.origin}${location.pathname}?s=${puzzle.replaceAll('.', '0')}`;
}
