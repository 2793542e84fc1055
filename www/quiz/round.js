import { checkerPair } from '../racing/code.js';
import { funnelCard } from '../racing/funnel.js';
import { button, fill, goTo, h, prose, setAttributes } from '../ui/dom.js';
import { messageOf } from '../ui/messages.js';
import { rerunCard } from './rerun.js';
import { reveal } from './reveal.js';
import { guessSlider } from './slider.js';

/** @import { Answer, Round } from '../engine/quiz/core.js' */

/**
 * One round, from the guess to the reveal.
 * @param {Round} round
 * @param {object} context
 * @param {import('./state.js').Quiz} context.quiz
 * @param {import('./timer.js').RoundTimer} context.timer
 * @param {AbortSignal} context.signal Aborts when the round leaves the page.
 * @param {() => void} context.onIdle Called when this round has no more use for the timer.
 * @param {() => void} context.onNext
 */
export function roundSection(round, { quiz, timer, signal, onIdle, onNext }) {
  const { at: index, answers, draft } = quiz.progress;
  const { course } = quiz;
  const saved = answers[index];
  const slider = guessSlider(saved?.guess ?? draft, (guess) =>
    quiz.apply({ slide: { round: index, guess } }),
  );
  const revealButton = button('Reveal', measure, { class: 'button primary' });
  const guessCard = h('div', { class: 'guess card' }, slider.element, revealButton);
  const status = h('div', { class: 'round-status', role: 'status' });
  const outcome = h('div', { class: 'outcome' });
  const section = h(
    'section',
    { class: 'round', 'data-round': course.firstNumber + index },
    h('h2', {}, round.title),
    h('p', { class: 'change' }, ...prose(round.change)),
    checkerPair(round, course.codeNote, course.listingOf),
    guessCard,
    status,
    outcome,
  );

  function lockGuess() {
    slider.input.disabled = true;
    revealButton.disabled = true;
  }

  async function measure() {
    lockGuess();
    fill(outcome);
    const bar = h('progress', { 'aria-label': 'Timing' });
    fill(status, h('p', {}, 'Timing both on this device…'), bar);
    try {
      const measured = await timer.take(round, 'inOrder', (share) =>
        setAttributes(bar, { value: share }),
      );
      if (!signal.aborted) record({ guess: slider.value(), measured });
    } catch (error) {
      if (!signal.aborted) showFailure(error);
    }
  }

  /** @param {import('../ui/job.js').Control} control */
  async function rerun({ signal: cancelled, onProgress }) {
    const giveUp = () => {
      timer.stop();
      onIdle();
    };
    cancelled.addEventListener('abort', giveUp);
    const random = await timer
      .take(round, 'random', onProgress)
      .finally(() => cancelled.removeEventListener('abort', giveUp));
    quiz.apply({ rerun: { round: index, random } });
    onIdle();
    return random;
  }

  /** @param {unknown} error */
  function showFailure(error) {
    fill(
      status,
      h('p', { class: 'problem' }, `This round could not be timed. ${messageOf(error)}`),
      h(
        'div',
        { class: 'actions' },
        button('Try again', measure),
        button('Go on without a timing', () => record({ guess: slider.value() })),
      ),
    );
  }

  /** @param {Answer} timed */
  function record(timed) {
    quiz.apply({ answer: { round: index, answer: timed } });
    const answer = quiz.progress.answers[index];
    // Another tab had moved on, and the page now shows where that one stands.
    if (signal.aborted || !answer) return;
    showAnswer(answer);
    onIdle();
    goTo(outcome);
  }

  /** @param {Answer} answer */
  function showAnswer(answer) {
    const { measured } = answer;
    const comparison = measured?.comparison;
    lockGuess();
    setAttributes(section, {
      'data-ratio': comparison?.ratio,
      'data-verdict': comparison?.verdict ?? 'unsure',
    });
    fill(status);
    fill(
      outcome,
      reveal(round, answer, { course, index, timeAgain: measure }),
      measured &&
        course.hasOrders &&
        h(
          'div',
          { class: 'reveal columns' },
          funnelCard(measured),
          rerunCard({ ...answer, measured }, rerun, signal),
        ),
      h('div', { class: 'onward' }, button('Next', onNext, { class: 'button primary' })),
    );
  }

  if (saved) showAnswer(saved);
  return section;
}
