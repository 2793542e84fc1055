// Puts another puzzle on the board: a new one, a saved one, or one from a text.

import { counted } from '../../lib/words.js';
import { asSentence, messageOf } from '../ui/messages.js';
import { unpackGame } from './game-link.js';
import { forgetLink } from './link.js';
import { keepPuzzle } from './saved.js';
import { Search } from './search.js';

/** @import { Level, Progress } from '../engine/sudoku/core.js' */
/** @import { Report } from './reports.js' */
/** @import { Found } from './found.js' */

/**
 * What the player should know of a text, besides its puzzle.
 * @param {Found} found
 * @param {string} [back] What Undo does, if digits or marks came with the puzzle.
 * @returns {Report | undefined}
 */
function remarksOn({ others, skipped }, back) {
  const more = `The text has ${counted(others, 'more', 'more')}; “Solve many at once”, under “More tools”, takes them all.`;
  const detail = [back, others > 0 && more, skipped && asSentence(skipped)]
    .filter(Boolean)
    .join(' ');
  const first = others > 0 ? 'This is the first puzzle.' : 'The puzzle was read.';
  const headline = back ? 'This game was under way.' : first;
  return detail ? { tone: 'plain', headline, detail } : undefined;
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
    keepPuzzle(found.first);
    this.#turnTo(found.first, true);
    this.#session.makeCurrent();
    return this.#show(found);
  }

  /**
   * A link's puzzle is kept, and becomes the one to come back to, only with its first move.
   * @param {Found} found
   */
  openLinked(found) {
    this.#turnTo(found.first, false);
    return this.#show(found);
  }

  /** @param {Found} found */
  async #show(found) {
    const { first: givens, progress, packedGame } = found;
    this.#presenter.announce(remarksOn(found));
    if (progress) this.#adopt(progress, found);
    if (packedGame === undefined) return;
    try {
      const unpacked = await unpackGame(packedGame, givens);
      if (this.#session.givens === givens) this.#adopt(unpacked, found);
    } catch (error) {
      const headline = 'The link’s digits and marks could not be read.';
      this.#presenter.announce({ tone: 'bad', headline, detail: messageOf(error) });
    }
  }

  /**
   * @param {Progress} progress
   * @param {Found} found
   */
  #adopt(progress, found) {
    const session = this.#session;
    const hadOwn = session.sheet.done > 0;
    // Or a reload would bring the link's position back.
    forgetLink();
    if (!progress.some(Boolean) || !session.make({ adopt: { progress } })) return;
    session.save({ paused: false });
    const back = hadOwn ? 'Undo brings back your own game.' : 'Undo leaves the bare puzzle.';
    this.#presenter.announce(remarksOn(found, back));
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
