import { answerMiss, publishedRatio, scoreQuiz } from '../engine/core.js';
import { copyButton } from '../ui/copy.js';
import { button, h } from '../ui/dom.js';
import { ratioInWords, verdictInWords } from '../ui/ratio.js';
import { counted, figure, times } from '../ui/words.js';
import './summary.css';

/** @import { Answer, Progress, Score } from '../engine/core.js' */
/** @import { Quiz } from './state.js' */

/** @param {Answer} answer */
function closeness(answer) {
  const miss = answerMiss(answer);
  if (miss === undefined) return { name: 'unscored', square: '⬜' };
  if (miss <= 1.25) return { name: 'close', square: '🟩' };
  return miss <= 2 ? { name: 'near', square: '🟨' } : { name: 'far', square: '🟥' };
}

/** @param {Score} score */
function standing({ points }) {
  if (Math.round(points) === 50) return 'Level with guessing “equal” every time.';
  return points > 50
    ? 'You beat guessing “equal” every time.'
    : 'Guessing “equal” every time would have done better.';
}

/**
 * @param {Progress} progress
 * @param {Score} score
 */
function resultText({ answers }, { points, miss, equalMiss }) {
  return [
    `Ninefold: ${Math.round(points)}/100 at guessing which code is faster`,
    answers.map((answer) => closeness(answer).square).join(''),
    `Off by ${figure(miss)}× on average; always guessing “equal” is off by ${figure(equalMiss)}×.`,
    `${location.origin}${location.pathname}`,
  ].join('\n');
}

/**
 * @param {Score} score
 * @param {number} rounds
 */
function scoreLines(score, rounds) {
  const { points, miss, equalMiss, rightCalls, scored } = score;
  /**
   * @param {string} value
   * @param {string} meaning
   */
  const stat = (value, meaning) => h('li', {}, h('strong', {}, value), ` ${meaning}`);
  return [
    h('p', { class: 'points' }, h('strong', {}, String(Math.round(points))), ' out of 100'),
    h('p', { class: 'standing' }, standing(score)),
    h(
      'div',
      { class: 'score-scale', style: `--points: ${points}%`, 'aria-hidden': 'true' },
      h('span', {}, '0'),
      h('span', {}, '50: always “equal”'),
      h('span', {}, '100'),
    ),
    h(
      'ul',
      { class: 'stats' },
      stat(`${figure(miss)}×`, 'your average miss'),
      stat(`${figure(equalMiss)}×`, 'the miss for always “equal”'),
      stat(`${rightCalls} of ${scored}`, 'winners or ties called'),
    ),
    h(
      'p',
      { class: 'small' },
      'Misses are averaged in log ratio, so twice too high is as bad as twice too low.',
      scored < rounds && ` ${counted(rounds - scored, 'round')} had no verdict and did not count.`,
    ),
  ];
}

/**
 * @param {Quiz} quiz
 * @param {(index: number) => void} onReview
 */
function review({ rounds, progress }, onReview) {
  const columns = ['You guessed', 'This device', 'Published C++', 'Off by'];
  const rows = progress.answers.map((answer, index) => {
    const miss = answerMiss(answer);
    const cells = [
      ratioInWords(answer.guess),
      answer.measured ? verdictInWords(answer.measured.comparison) : 'not timed',
      ratioInWords(publishedRatio(index)),
      h('span', { class: `miss ${closeness(answer).name}` }, miss ? times(miss) : 'not scored'),
    ];
    const title = `${index + 1}. ${rounds[index]?.title}`;
    return h(
      'tr',
      {},
      h(
        'th',
        { scope: 'row' },
        button(title, () => onReview(index), { class: 'link' }),
      ),
      ...cells.map((cell, column) => h('td', { 'data-label': columns[column] }, cell)),
    );
  });
  const headings = ['Round', ...columns].map((name) => h('th', { scope: 'col' }, name));
  return h(
    'table',
    { class: 'review' },
    h('thead', {}, h('tr', {}, ...headings)),
    h('tbody', {}, ...rows),
  );
}

/**
 * The end of the quiz.
 * @param {Quiz} quiz
 * @param {{ onReview: (index: number) => void, onRestart: () => void }} actions
 */
export function summary(quiz, { onReview, onRestart }) {
  const score = scoreQuiz(quiz.progress);
  return h(
    'section',
    { class: 'summary' },
    h(
      'div',
      { class: 'score card' },
      h('h2', { class: 'eyebrow' }, 'Your score'),
      ...(score
        ? scoreLines(score, quiz.rounds.length)
        : [h('p', { class: 'standing' }, 'No round had a verdict, so there is nothing to score.')]),
      h(
        'div',
        { class: 'actions' },
        score &&
          copyButton('Copy result', () => resultText(quiz.progress, score), 'button primary'),
        button('Play again', onRestart),
      ),
    ),
    h('h2', {}, 'Round by round'),
    h('div', { class: 'card' }, review(quiz, onReview)),
  );
}
