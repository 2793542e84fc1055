import { ordersOf } from '../engine/packs/pack.js';
import { engine as rules } from '../engine/quiz/core.js';
import { packHash } from '../packs/links.js';
import { onStoredChange } from '../storage/store.js';
import { fill, goTo, h } from '../ui/dom.js';
import { FRONT_PACK, openAddress } from './address.js';
import { Game } from './game.js';
import { offerCards, offerChips } from './offers.js';
import { foreignMark, frontOpening, packOpening } from './opening.js';
import { roundSection } from './round.js';
import { stepsBar } from './steps.js';
import { RoundTimer } from './timer.js';
import './round.css';

export const engine = { load: async () => (await Promise.all([openAddress(), rules.load()]))[0] };

/** @param {string} problem */
function refusal(problem) {
  return h(
    'div',
    { class: 'stack refusal' },
    h('h1', { class: 'title' }, 'This quiz cannot be opened'),
    h('p', { class: 'problem', role: 'alert' }, problem),
    offerCards(),
  );
}

/** @type {typeof import('./ending.js') | undefined} */
let ending;

/** @param {(parts: NonNullable<typeof ending>) => HTMLElement} draw */
function fromEnding(draw) {
  if (ending) return draw(ending);
  const place = h('p', { role: 'status' }, 'Loading…');
  import('./ending.js').then(
    (parts) => {
      ending = parts;
      place.replaceWith(draw(parts));
    },
    () => fill(place, 'This part could not be downloaded. Check your connection, and reload.'),
  );
  return place;
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {import('./address.js').Opened} opened
 */
export function mount(root, signal, opened) {
  if ('problem' in opened) return fill(root, refusal(opened.problem));
  const { pack, alone } = opened;
  const game = new Game(pack, alone, draw);
  const timer = new RoundTimer(pack, signal);
  const steps = stepsBar(game, { onMove: moveTo, onRestart: restart });
  const below = h('div', { class: 'below stack' });
  let leaving = new AbortController();
  signal.addEventListener('abort', () => leaving.abort());
  if (pack.id !== FRONT_PACK) document.title = `Ninefold: ${pack.title}`;

  /** @param {number} index */
  function moveTo(index) {
    if (alone !== undefined) {
      return location.assign(packHash(pack, pack.rounds[index] && index));
    }
    game.apply({ show: { round: pack.rounds[index]?.id } });
    draw();
    lookAhead();
    goTo(steps.element);
  }

  function restart() {
    if (!confirm('Forget your answers and start over?')) return;
    game.restart();
    moveTo(0);
  }

  /** The next race is run while the visitor reads. Someone else's code waits for a press. */
  function lookAhead() {
    drawAround();
    if (pack.packed) return;
    const [first, second] = ordersOf(pack);
    const [shown, upcoming] = [pack.rounds[game.at], pack.rounds[game.reached]];
    const answer = game.answerTo(shown);
    if (shown?.second && answer?.measured && !answer.second) timer.prepare(shown, second);
    else if (upcoming && !game.answerTo(upcoming)) timer.prepare(upcoming, first);
  }

  const isOpening = () => game.at === 0 && alone === undefined;

  function drawAround() {
    steps.draw();
    const isInRound = game.at < pack.rounds.length;
    fill(
      below,
      alone !== undefined &&
        game.answered.length > 0 &&
        fromEnding(({ resultSharing }) => resultSharing(game)),
      isInRound && !isOpening() && offerChips(pack, 'Other quizzes:'),
      pack.credit && h('p', { class: 'small' }, pack.credit),
    );
  }

  function opening() {
    if (!isOpening()) return h('h1', { class: 'unseen' }, pack.title);
    return pack.id === FRONT_PACK
      ? frontOpening(pack, () => goTo(steps.element))
      : packOpening(pack);
  }

  function draw() {
    leaving.abort();
    leaving = new AbortController();
    const { at } = game;
    const round = pack.rounds[at];
    const context = { game, timer, signal: leaving.signal, onIdle: lookAhead };
    fill(
      root,
      h(
        'div',
        { class: 'quiz' },
        opening(),
        pack.packed && foreignMark(pack),
        steps.element,
        round
          ? roundSection(round, { ...context, onNext: () => moveTo(at + 1) })
          : fromEnding(({ summary }) => summary(game, { onReview: moveTo, onRestart: restart })),
        below,
      ),
    );
    drawAround();
  }

  // A tab that only follows does not look ahead: its race would disturb the other tab's.
  // One that is revealing a round finishes that first.
  onStoredChange(() => timer.isAwaited || game.follow(), signal);
  draw();
  lookAhead();
}
