import { newProgress, quizRounds, readProgress } from '../engine/quiz/core.js';
import { Store } from '../ui/storage.js';

/** @import { Answer, Progress } from '../engine/quiz/core.js' */

/** The visitor's place and answers. Every change is saved at once. */
export class Quiz {
  #store;

  /** @param {import('./courses.js').Course} course */
  constructor(course) {
    this.course = course;
    this.rounds = quizRounds(course.id);
    this.#store = new Store(course.id, (stored) => readProgress(stored, course.id));
    /** @type {Progress} */
    this.progress = this.#store.load() ?? newProgress();
  }

  /** @param {number} draft */
  setDraft(draft) {
    this.#update({ draft });
  }

  /**
   * Records a round's answer, or replaces it when the round was timed again.
   * @param {number} index
   * @param {Answer} answer
   */
  record(index, answer) {
    const answers = [...this.progress.answers];
    const isNew = index === answers.length;
    answers[index] = answer;
    this.#update(isNew ? { answers, draft: 1 } : { answers });
  }

  /** @param {number} at */
  moveTo(at) {
    this.#update({ at });
  }

  restart() {
    this.#update(newProgress());
  }

  /** @param {Partial<Progress>} change */
  #update(change) {
    this.progress = { ...this.progress, ...change };
    this.#store.save(this.progress);
  }
}
