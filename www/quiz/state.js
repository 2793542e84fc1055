import { counted } from '../../lib/words.js';
import {
  mergeProgress,
  newProgress,
  progressAfter,
  quizRounds,
  readProgress,
} from '../engine/quiz/core.js';
import { Store } from '../storage/store.js';

/** @import { Course, Progress, QuizAction } from '../engine/quiz/core.js' */

/**
 * @param {Course} name
 * @param {string} label
 * @returns {import('../storage/store.js').Format<Progress>}
 */
function progressFormat(name, label) {
  return {
    name,
    label,
    read: (stored) => readProgress(stored, name),
    isWork: ({ answers }) => answers.length > 0,
    merge(ours, theirs, note) {
      const { progress, differing } = mergeProgress(ours, theirs);
      if (differing > 0) {
        note(
          `The backup has other answers to ${counted(differing, 'round')} of the ${label}. This browser’s answers stand, and the backup’s stay in the file.`,
        );
      }
      return progress;
    },
  };
}

export const PROGRESS = {
  quiz: progressFormat('quiz', 'quiz'),
  bonus: progressFormat('bonus', 'bonus quiz'),
};

/** The visitor's place and answers. Every change is saved at once. */
export class Quiz {
  #store;
  #onOutdated;

  /**
   * @param {import('./courses.js').Course} course
   * @param {() => void} onOutdated Called when another tab's change has been taken up.
   */
  constructor(course, onOutdated) {
    this.course = course;
    this.rounds = quizRounds(course.id);
    this.#store = new Store(PROGRESS[course.id]);
    this.#onOutdated = onOutdated;
    this.progress = this.#store.load() ?? newProgress();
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
