import { answerMiss, publishedRatio } from '../engine/core.js';
import { button, h, prose } from '../ui/dom.js';
import { caveats, timeBars, verdictLines } from '../ui/measurement.js';
import { ratioInWords } from '../ui/ratio.js';
import { samplesChart } from '../ui/samples-chart.js';
import { capitalised, times } from '../ui/words.js';

/** @import { Answer, Round } from '../engine/core.js' */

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
 * @param {() => void} timeAgain
 */
function measuredCard(answer, timeAgain) {
  const { measured, guess } = answer;
  const findings = measured
    ? [
        ...verdictLines(measured.comparison),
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
 * @param {number} index
 */
function publishedCard(round, index) {
  return h(
    'section',
    { class: 'published card stack' },
    h('h3', { class: 'eyebrow' }, 'Published result, in C++'),
    h('p', { class: 'published-verdict' }, capitalised(ratioInWords(publishedRatio(index)))),
    timeBars(round.publishedSeconds, (seconds) => `${seconds} s`),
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
 * @param {number} index
 * @param {Answer} answer
 * @param {() => void} timeAgain
 */
export function reveal(round, index, answer, timeAgain) {
  return h(
    'div',
    { class: 'reveal columns' },
    measuredCard(answer, timeAgain),
    publishedCard(round, index),
    h(
      'section',
      { class: 'mechanism card stack' },
      h('h3', {}, h('span', { class: 'eyebrow' }, 'What is at work '), round.mechanism),
      h('p', {}, ...prose(round.why)),
    ),
  );
}
