import { capitalised, times } from '../../lib/words.js';
import { answerMiss, publishedRatio } from '../engine/quiz/core.js';
import { caveats, timeBars, verdictLines } from '../racing/measurement.js';
import { ratioInWords } from '../racing/ratio.js';
import { samplesChart } from '../racing/samples-chart.js';
import { button, h, prose } from '../ui/dom.js';

/** @import { Answer, Round } from '../engine/quiz/core.js' */
/** @typedef {{ course: import('./courses.js').Course, index: number, timeAgain: () => void }} Context */

/** @param {Answer} answer */
function guessLine(answer) {
  const miss = answerMiss(answer);
  return h(
    'p',
    {},
    `You guessed “${ratioInWords(answer.guess, 'about ')}”. `,
    h('strong', {}, miss === undefined ? 'This round is not scored.' : `Off by ${times(miss)}.`),
  );
}

/**
 * @param {Answer} answer
 * @param {Context} context
 */
function measuredCard(answer, { course, timeAgain }) {
  const { measured, guess } = answer;
  const findings = measured
    ? [
        ...verdictLines(measured.comparison, course.timeLabel),
        samplesChart(measured.comparison, guess),
        ...caveats(measured),
      ]
    : [h('p', { class: 'verdict' }, 'Not timed')];
  // Only a round without a verdict can be rerun, so nobody can shop for a better score.
  const hasVerdict = answerMiss(answer) !== undefined;
  return h(
    'section',
    { class: 'measured card stack' },
    h('h3', { class: 'eyebrow' }, 'Measured on this device'),
    ...findings,
    h(
      'div',
      { class: 'your-guess' },
      guessLine(answer),
      !hasVerdict && button('Time it again', timeAgain),
    ),
  );
}

/**
 * @param {Round} round
 * @param {Context} context
 */
function publishedCard({ publishedSeconds }, { course, index }) {
  const ratio = publishedRatio(course.id, index);
  if (!publishedSeconds || !ratio) return undefined;
  return h(
    'section',
    { class: 'published card stack' },
    h('h3', { class: 'eyebrow' }, 'Published result, in C++'),
    h('p', { class: 'published-verdict' }, capitalised(ratioInWords(ratio))),
    timeBars(publishedSeconds, (seconds) => `${seconds} s`),
    h(
      'p',
      { class: 'small' },
      'By Oleksandr Kaleniuk, Words and Buttons Online: all 387 million candidates on an ' +
        'i7-7700HQ with g++ 5.4 -O2. These times leave out the loop around the checker; ' +
        'yours include it.',
    ),
  );
}

/**
 * Everything that is held back until the visitor has guessed.
 * @param {Round} round
 * @param {Answer} answer
 * @param {Context} context
 */
export function reveal(round, answer, context) {
  return h(
    'div',
    { class: 'reveal columns' },
    measuredCard(answer, context),
    publishedCard(round, context),
    h(
      'section',
      { class: 'mechanism card stack' },
      h('h3', {}, h('span', { class: 'eyebrow' }, 'What is at work '), round.mechanism),
      h('p', {}, ...prose(round.why)),
    ),
  );
}
