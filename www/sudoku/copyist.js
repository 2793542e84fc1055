import { EMPTY_GRID, keepPuzzle, savedGame } from './saved.js';

/** The blank board, on which a puzzle is copied in or its givens are mended. */
export class Copyist {
  #session;
  #presenter;

  /**
   * @param {import('./state.js').Session} session
   * @param {import('./presenter.js').Presenter} presenter
   */
  constructor(session, presenter) {
    this.#session = session;
    this.#presenter = presenter;
  }

  editGivens() {
    const session = this.#session;
    if (session.isCopyingIn) return this.#presenter.announce();
    const { givens } = session;
    session.open(EMPTY_GRID, true);
    const { puzzle: halfCopied, game } = session;
    const isWork = ![EMPTY_GRID, givens, game.mending].includes(halfCopied);
    if (isWork) keepPuzzle(halfCopied);
    session.make({ fill: { digits: givens } });
    session.save({ mending: givens });
    const headline = 'The puzzle that you were copying in is kept.';
    const detail = 'It is under “New puzzle”, among your games.';
    this.#presenter.announce(isWork ? { tone: 'plain', headline, detail } : undefined);
  }

  /** Leaves the board blank for the next puzzle. */
  clear() {
    this.#session.make({ restart: {} });
    this.#session.save({ mending: undefined });
  }

  playCopy() {
    const session = this.#session;
    const { puzzle, game } = session;
    if (puzzle === EMPTY_GRID) return;
    const mended = game.mending && game.mending !== puzzle && savedGame(game.mending);
    keepPuzzle(puzzle);
    this.clear();
    session.open(puzzle, false);
    session.makeCurrent();
    const isCarried = mended && session.change((play) => play.carryOver(mended));
    const headline = 'The givens are mended.';
    const detail = 'Your digits and marks came along. Check tells whether they still fit.';
    this.#presenter.announce(isCarried ? { tone: 'plain', headline, detail } : undefined);
  }
}
