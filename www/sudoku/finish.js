import { counted } from '../../lib/words.js';
import { levelNames } from '../engine/sudoku/core.js';
import { copyButton } from '../ui/copy.js';
import { button, h } from '../ui/dom.js';
import { clockTime } from './clock.js';
import { linkTo } from './link.js';
import { ratingOf } from './reports.js';
import { savedGames, withPlay } from './saved.js';

/** @import { Grade, Level } from '../engine/sudoku/core.js' */
/** @import { SavedGame } from './saved.js' */

/**
 * @param {SavedGame} game
 * @param {Level} level
 */
function standing(game, level) {
  const earlier = savedGames()
    .filter((other) => other.level === level && other.givens !== game.givens && !other.revealed)
    .filter((other) => withPlay(other, (play) => play.sheet().status.solved));
  if (earlier.length === 0) return `Your first ${level} puzzle here.`;
  const best = Math.min(...earlier.map(({ seconds }) => seconds));
  const record =
    game.seconds < best ? 'and this is your fastest' : `the fastest in ${clockTime(best)}`;
  return `That makes ${earlier.length + 1} ${level} puzzles solved, ${record}.`;
}

/**
 * @param {SavedGame} game
 * @param {Grade | undefined} grade
 * @param {(level: Level) => void} onNew
 */
export function finishCard(game, grade, onNew) {
  const level = grade?.level ?? 'medium';
  const harder = levelNames()[levelNames().indexOf(level) + 1];
  const time = clockTime(game.seconds);
  const help = game.hints === 0 ? 'no hints' : counted(game.hints, 'hint');
  const cheer = game.hints === 0 ? 'Solved, with no hints!' : 'Solved!';
  const figures = [
    [time, 'time'],
    [String(game.hints), game.hints === 1 ? 'hint' : 'hints'],
  ];
  if (grade) figures.push([grade.rating.toFixed(1), grade.estimate ? 'rating, about' : 'rating']);
  const boast = () =>
    `I solved this sudoku${grade ? `, rated ${ratingOf(grade)},` : ''} in ${time} with ${help}. ${linkTo(game.givens)}`;
  return h(
    'section',
    { class: 'finish card stack', 'aria-label': 'Result' },
    h('h2', {}, game.revealed ? 'Solved, with a look at the solution' : cheer),
    h(
      'ul',
      { class: 'stats' },
      ...figures.map(([value, name]) => h('li', {}, h('strong', {}, value), name)),
    ),
    grade &&
      !game.revealed &&
      h('p', {}, `${standing(game, level)} Hardest step: ${grade.technique}.`),
    h(
      'div',
      { class: 'actions' },
      button('Play another', () => onNew(level), { class: 'button primary' }),
      harder && button(`Try ${harder}`, () => onNew(harder)),
      !game.revealed && copyButton('Copy your result', boast, 'button quiet'),
    ),
  );
}
