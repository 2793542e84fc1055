import { newProgress, progressAfter, readProgress } from '../engine/quiz/core.js';
import { Store } from '../storage/store.js';
import { carryOver } from './former.js';
import { PROGRESS } from './state.js';

/** @import { Pack, Round } from '../engine/packs/pack.js' */
/** @import { Answer, Call, Progress, QuizAction } from '../engine/quiz/core.js' */

/**
 * A round that is played alone is kept with its page of the history. So a reload finds its answer,
 * a link opens it afresh, and the pack's own game never hears of it.
 * @returns {Pick<Store<Progress>, 'load' | 'update'>}
 */
function historyStore() {
  /** @type {Progress | undefined} */
  let progress;
  try {
    progress = readProgress(history.state.progress);
  } catch {
    // This page of the history has none.
  }
  return {
    load: () => progress,
    update(change) {
      const changed = change(progress);
      // Not as the slider moves, since Safari limits how often the history may be written.
      if (changed && !changed.draft) history.replaceState({ progress: changed }, '');
      progress = changed ?? progress;
      return true;
    },
  };
}

/**
 * @param {Answer} answer
 * @returns {Call}
 */
export function callOf({ guess, measured }) {
  if (!measured) return { guess };
  const { verdict, ratio, low, high } = measured.comparison;
  return { guess, reading: { verdict, ratio, low, high } };
}

/** The visitor's place and answers. Every change is saved at once. */
export class Game {
  #store;
  #onOutdated;

  /**
   * @param {Pack} pack
   * @param {number | undefined} alone The index of the only round to play.
   * @param {() => void} onOutdated Called when another tab's change has been taken up.
   */
  constructor(pack, alone, onOutdated) {
    carryOver();
    this.pack = pack;
    this.alone = alone;
    this.#store = alone === undefined ? new Store(PROGRESS, pack.id) : historyStore();
    this.#onOutdated = onOutdated;
    this.progress = this.#store.load() ?? newProgress();
  }

  /** @param {Round | undefined} round */
  answerTo(round) {
    return this.progress.answers.find((answer) => answer.round === round?.id);
  }

  /** The rounds that have answers, in the pack's order. */
  get answered() {
    return this.pack.rounds.flatMap((round, index) => {
      const answer = this.answerTo(round);
      return answer ? [{ round, index, answer }] : [];
    });
  }

  /** The index of the first round without an answer, or one past the last. */
  get reached() {
    const { rounds } = this.pack;
    const index = rounds.findIndex((round) => !this.answerTo(round));
    return this.alone ?? (index < 0 ? rounds.length : index);
  }

  /** The index of the round on show. One past the last is the score. */
  get at() {
    const index = this.pack.rounds.findIndex(({ id }) => id === this.progress.at);
    return index < 0 ? this.reached : index;
  }

  /** @param {QuizAction} action */
  apply(action) {
    this.#change((stored) => progressAfter(stored, action));
  }

  restart() {
    this.#change(newProgress);
  }

  follow() {
    this.#change(() => undefined);
  }

  /** @param {(stored: Progress) => Progress | undefined} change */
  #change(change) {
    let wasOutdated = false;
    this.#store.update((stored = newProgress()) => {
      wasOutdated = JSON.stringify(stored) !== JSON.stringify(this.progress);
      const changed = change(stored);
      this.progress = changed ?? stored;
      return changed;
    });
    if (wasOutdated) this.#onOutdated();
  }
}
