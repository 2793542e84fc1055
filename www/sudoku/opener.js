// Puts another puzzle on the board: a new one, a saved one, or one from a text.

import { counted } from '../../lib/words.js';
import { messageOf } from '../ui/messages.js';
import { unpackGame } from './game-link.js';
import { forgetLink } from './link.js';
import { keepPuzzle } from './saved.js';
import { Search } from './search.js';

/** @import { Level, Progress } from '../engine/sudoku/core.js' */
/** @import { Report } from './reports.js' */

/**
 * @typedef {object} Found What a text held.
 * @property {string} givens
 * @property {number} others How many further puzzles.
 * @property {string} [packedGame] If it was a link to a game.
 */

/**
 * @param {number} others
 * @returns {Report | undefined}
 */
function firstOfMany(others) {
  if (others === 0) return undefined;
  const detail = `The text has ${counted(others, 'more', 'more')}; “Solve many at once”, under “More tools”, takes them all.`;
  return { tone: 'plain', headline: 'This is the first puzzle.', detail };
}

export class Opener {
  #session;
  #presenter;
  /** Apart from the other searches, which a move outdates. */
  #making;

  /**
   * @param {import('./state.js').Session} session
   * @param {import('./presenter.js').Presenter} presenter
   * @param {AbortSignal} signal
   */
  constructor(session, presenter, signal) {
    this.#session = session;
    this.#presenter = presenter;
    this.#making = new Search((report) => presenter.tell(report));
    signal.addEventListener('abort', () => this.#making.cancel());
  }

  /** @param {string} givens */
  open(givens) {
    this.#turnTo(givens, false);
    this.#session.makeCurrent();
    this.#presenter.announce();
  }

  /** @param {Level} level */
  newPuzzle(level) {
    this.#making.run(
      (solver) => solver.makePuzzle(level),
      (givens) => this.open(givens),
    );
  }

  /**
   * @param {Level} level
   * @param {number} day
   */
  puzzleOfTheDay(level, day) {
    this.#making.run(
      (solver) => solver.makePuzzle(level, day),
      (givens) => {
        keepPuzzle(givens, { day, level });
        this.open(givens);
      },
    );
  }

  /** @param {Found} found */
  openPasted(found) {
    keepPuzzle(found.givens);
    this.#turnTo(found.givens, true);
    this.#session.makeCurrent();
    return this.#show(found);
  }

  /**
   * A link's puzzle is kept, and becomes the one to come back to, only with its first move.
   * @param {Found} found
   */
  openLinked(found) {
    this.#turnTo(found.givens, false);
    return this.#show(found);
  }

  /** @param {Found} found */
  async #show({ givens, others, packedGame }) {
    this.#presenter.announce(firstOfMany(others));
    if (packedGame === undefined) return;
    try {
      const progress = await unpackGame(packedGame, givens);
      if (this.#session.givens === givens) this.#adopt(progress, others);
    } catch (error) {
      const headline = 'The link’s digits and marks could not be read.';
      this.#presenter.announce({ tone: 'bad', headline, detail: messageOf(error) });
    }
  }

  /**
   * @param {Progress} progress
   * @param {number} others
   */
  #adopt(progress, others) {
    const session = this.#session;
    const hadOwn = session.sheet.done > 0;
    // Or a reload would bring the link's position back.
    forgetLink();
    if (!progress.some(Boolean) || !session.make({ adopt: { progress } })) return;
    session.save({ paused: false });
    const back = hadOwn ? 'Undo brings back your own game.' : 'Undo leaves the bare puzzle.';
    const detail = [back, firstOfMany(others)?.detail].join(' ').trim();
    this.#presenter.announce({ tone: 'plain', headline: 'This game was under way.', detail });
  }

  /**
   * @param {string} givens
   * @param {boolean} undoable
   */
  #turnTo(givens, undoable) {
    this.#making.cancel();
    this.#session.open(givens, undoable);
  }
}
