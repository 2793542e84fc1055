import { counted, figure, times } from '../../lib/words.js';
import { answerMiss, publishedRatio, scoreQuiz } from '../engine/quiz/core.js';
import { ratioInWords, verdictInWords } from '../racing/ratio.js';
import { copyButton } from '../ui/copy.js';
import { button, h } from '../ui/dom.js';
import './summary.css';

/** @import { Answer, Score } from '../engine/quiz/core.js' */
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
 * @param {Quiz} quiz
 * @param {Score} score
 */
function resultText({ course, progress: { answers } }, { points, miss, equalMiss }) {
  return [
    `Ninefold${course.id === 'bonus' ? ' bonus' : ''}: ${Math.round(points)}/100 at guessing which code is faster`,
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
function review({ course, rounds, progress }, onReview) {
  const published = rounds.some((round) => round.publishedSeconds) ? ['Published C++'] : [];
  const columns = ['You guessed', 'This device', ...published, 'Off by'];
  const rows = progress.answers.map((answer, index) => {
    const miss = answerMiss(answer);
    const cells = [
      ratioInWords(answer.guess),
      answer.measured ? verdictInWords(answer.measured.comparison) : 'not timed',
      ...published.map(() => ratioInWords(publishedRatio(course.id, index) ?? 1)),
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
        score && copyButton('Copy result', () => resultText(quiz, score), 'button primary'),
        button('Play again', onRestart),
      ),
    ),
    quiz.course.afterwards(),
    h('h2', {}, 'Round by round'),
    h('div', { class: 'card' }, review(quiz, onReview)),
  );
}
