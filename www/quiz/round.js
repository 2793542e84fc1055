import { ordersOf } from '../engine/packs/pack.js';
import { codeBlock, codePair } from '../racing/code.js';
import { button, fill, fold, goTo, h, prose, setAttributes } from '../ui/dom.js';
import { messageOf } from '../ui/messages.js';
import { foldsFor } from './folds.js';
import { revealCard } from './reveal.js';
import { secondAct } from './second-act.js';
import { guessSlider } from './slider.js';

/** @import { Pack, Round } from '../engine/packs/pack.js' */
/** @import { Answer, Verdict } from '../engine/quiz/core.js' */

/**
 * @param {Pack} pack
 * @param {Round} round
 */
function codeOf(pack, { cards, wholeFile, size, note = pack.note }) {
  const sized = size === undefined ? '' : `The size is ${size}.`;
  const attributes = { class: 'whole-file checker card helper' };
  return h(
    'div',
    { class: 'round-code' },
    cards &&
      codePair(cards, note ?? sized, wholeFile && 'These are the two cases of the file below.'),
    wholeFile &&
      fold('The whole race file, with its input', () => [codeBlock(wholeFile)], attributes),
  );
}

/**
 * One round, from the guess to the reveal.
 * @param {Round} round
 * @param {object} context
 * @param {import('./game.js').Game} context.game
 * @param {import('./timer.js').RoundTimer} context.timer
 * @param {AbortSignal} context.signal Aborts when the round leaves the page.
 * @param {() => void} context.onIdle Called when this round has no more use for the timer.
 * @param {() => void} context.onNext
 */
export function roundSection(round, { game, timer, signal, onIdle, onNext }) {
  const { pack, progress } = game;
  const [firstOrder, secondOrder] = ordersOf(pack);
  const saved = game.answerTo(round);
  const draft = progress.draft?.round === round.id ? progress.draft.guess : 1;
  const slider = guessSlider(saved?.guess ?? draft, (guess) =>
    game.apply({ slide: { round: round.id, guess } }),
  );
  const revealButton = button('Reveal', measure, { class: 'button primary' });
  const status = h('div', { class: 'round-status', role: 'status' });
  const outcome = h('div', { class: 'outcome' });
  const folds = h('div', { class: 'folds' });
  const section = h(
    'section',
    { class: 'round', 'data-round': (pack.firstNumber ?? 1) + pack.rounds.indexOf(round) },
    h(
      'div',
      { class: 'round-question' },
      h('h2', {}, round.title),
      h('p', { class: 'change' }, ...prose(round.question)),
      codeOf(pack, round),
    ),
    h(
      'div',
      { class: 'round-play' },
      h('div', { class: 'guess card' }, slider.element, revealButton),
      status,
      outcome,
    ),
    folds,
  );

  function lockGuess() {
    slider.input.disabled = true;
    revealButton.disabled = true;
  }

  async function measure() {
    lockGuess();
    for (const part of [outcome, folds]) fill(part);
    const bar = h('progress', { 'aria-label': 'Timing' });
    // Someone else's race can be as long as they like.
    const cancel = pack.packed && button('Cancel', () => timer.stop());
    fill(status, h('p', {}, 'Timing both on this device…'), bar, cancel);
    status.scrollIntoView({ block: 'nearest' });
    try {
      const measured = await timer.take(round, firstOrder, (share) =>
        setAttributes(bar, { value: share }),
      );
      if (!signal.aborted) record(measured);
    } catch (error) {
      if (!signal.aborted) showFailure(error);
    }
  }

  /**
   * @param {import('../ui/job.js').Control} control
   * @param {Verdict} [guess]
   */
  async function timeSecond({ signal: cancelled, onProgress }, guess) {
    const giveUp = () => timer.stop();
    cancelled.addEventListener('abort', giveUp);
    const measured = await timer
      .take(round, secondOrder, onProgress)
      .finally(() => cancelled.removeEventListener('abort', giveUp));
    game.apply({ second: { round: round.id, guess, measured } });
    onIdle();
    return game.answerTo(round);
  }

  /** @param {unknown} error */
  function showFailure(error) {
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    fill(
      status,
      wasCancelled
        ? h('p', {}, 'Cancelled.')
        : h('p', { class: 'problem' }, `This round could not be timed. ${messageOf(error)}`),
      h(
        'div',
        { class: 'actions' },
        button('Try again', measure),
        button('Go on without a timing', () => record(undefined)),
      ),
    );
  }

  /** @param {Answer['measured']} measured */
  function record(measured) {
    game.apply({ answer: { round: round.id, guess: slider.value(), measured } });
    const answer = game.answerTo(round);
    // Another tab had moved on, and the page now shows where that one stands.
    if (signal.aborted || !answer) return;
    showAnswer(answer);
    onIdle();
    goTo(outcome, 'nearest');
  }

  /** @param {Answer} answer */
  function showAnswer(answer) {
    const comparison = answer.measured?.comparison;
    lockGuess();
    setAttributes(section, {
      'data-ratio': comparison?.ratio,
      'data-verdict': comparison?.verdict ?? 'unsure',
    });
    const played = { pack, round, answer };
    const hasSecond = comparison && (round.second || pack.runs === 'checkers');
    const act = hasSecond && secondAct(played, timeSecond, signal);
    const next = h('div', { class: 'onward' }, button('Next', onNext, { class: 'button primary' }));
    fill(status);
    fill(outcome, revealCard(played, measure, round.second && act, next));
    fill(folds, ...foldsFor(played, !round.second && act));
  }

  if (saved) showAnswer(saved);
  return section;
}
