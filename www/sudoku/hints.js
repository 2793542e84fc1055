// A hint in its three stages, and a walk-through of a whole solution.

import { button, fill, h } from '../ui/dom.js';
import { isAmong } from './cell.js';
import { practiceAddress } from './practice-link.js';
import './hints.css';

/** @import { Deduction, Hint } from '../engine/sudoku/core.js' */
/** @import { Picture } from './cell.js' */

/** @typedef {(layers: Partial<Picture>) => void} Paint Draws these over the game. */

/** @type {Record<string, string>} */
const LAST_BUTTON = { wrongDigit: 'Erase', lostMark: 'Restore the marks' };

/**
 * A single that the placed digits prove is clearer without candidates.
 * @param {Hint} hint
 * @returns {Partial<Picture>}
 */
export function reasoningDrawn({ step, candidates }) {
  return { area: step.area, step, candidates: step.pattern.length > 0 ? candidates : undefined };
}

/** @param {Deduction} step */
function legend({ pattern, denied, removed, placed, links, cases }) {
  if (pattern.length === 0) return undefined;
  const roles = [
    { role: 'pattern', shown: true, text: cases.length > 0 ? 'comes out true' : 'the pattern' },
    { role: 'denied', shown: denied.length > 0, text: 'comes out false' },
    { role: 'both', shown: pattern.some((it) => isAmong(denied, it)), text: 'comes out both ways' },
    { role: 'removed', shown: removed.length > 0, text: 'ruled out' },
    { role: 'placed', shown: placed !== undefined, text: 'goes in' },
    { role: 'strong', shown: links.some((link) => link.strong), text: 'if not, then' },
    { role: 'weak', shown: links.some((link) => !link.strong), text: 'if so, then not' },
  ];
  const keys = roles.filter(({ shown }) => shown);
  const items = keys.map(({ role, text }) => h('li', {}, h('i', { 'data-role': role }), text));
  return h('ul', { class: 'legend', 'aria-hidden': 'true' }, ...items);
}

/** @param {Deduction} step */
function inWords({ cases }) {
  if (cases.length === 0) return undefined;
  const lists = cases.map((lines) => h('ol', {}, ...lines.map((line) => h('li', {}, line))));
  return h('details', {}, h('summary', {}, 'Follow it link by link'), ...lists);
}

/** @param {string} text */
export function withPlaceExplained(text) {
  const [place, row, column] = /r(\d)c(\d)/.exec(text) ?? [];
  const note =
    place && h('span', { class: 'small' }, ` (${place} is row ${row}, column ${column}.)`);
  return h('p', {}, text, note);
}

/**
 * A step's reasoning in words, with the key to its drawing.
 * @param {Deduction} step
 */
export function reasoningTold(step) {
  return [withPlaceExplained(step.reason), legend(step), inWords(step)];
}

/** @param {Hint} hint */
function practiceLink({ kind, step }) {
  const href = practiceAddress(step.technique.name);
  return kind === 'step' && h('a', { class: 'button quiet', href }, 'Practise this technique');
}

/**
 * @param {Hint} hint
 * @param {{ paint: Paint, onApply: () => void, onClose: () => void }} game
 */
export function hintCard(hint, { paint, onApply, onClose }) {
  const { kind, step } = hint;
  const { name, idea } = step.technique;
  const reasoning = { title: name, text: step.reason, next: LAST_BUTTON[kind] ?? 'Apply' };
  const slip = { flags: { kind: /** @type {const} */ ('mistake'), cells: step.area }, area: [] };
  // The grid's candidates come early, since “where to look” may speak of them.
  const looking = { ...reasoningDrawn(hint), step: undefined };
  const stages =
    kind in LAST_BUTTON
      ? [{ ...reasoning, layers: slip }]
      : [
          {
            title: 'Where to look',
            text: step.look,
            next: 'Which technique?',
            layers: looking,
          },
          { title: name, text: idea, next: 'Show the reasoning', layers: looking },
          { ...reasoning, layers: reasoningDrawn(hint) },
        ];
  let at = -1;
  const words = h('div', { class: 'stack' });
  const next = button('', advance, { class: 'button primary' });
  const extras = h('div', { class: 'stack' });

  function advance() {
    const stage = stages[++at];
    if (!stage) return onApply();
    const count =
      stages.length > 1 && h('span', { class: 'small' }, `${at + 1} of ${stages.length}`);
    fill(
      words,
      h('div', { class: 'card-head' }, h('h2', {}, stage.title), count),
      withPlaceExplained(stage.text),
    );
    if (at === stages.length - 1) fill(extras, legend(step), inWords(step), practiceLink(hint));
    next.textContent = stage.next;
    paint(stage.layers);
  }

  words.setAttribute('aria-live', 'polite');
  words.id = 'hint-words';
  next.setAttribute('aria-describedby', words.id);
  advance();
  const buttons = h(
    'div',
    { class: 'actions' },
    next,
    button('Close', onClose, { class: 'button quiet' }),
  );
  return {
    advance,
    next,
    element: h(
      'section',
      { class: 'lesson card stack', 'aria-label': 'Hint' },
      words,
      buttons,
      extras,
    ),
  };
}

/**
 * Controls that step through a solution on the board, leaving the game as it is.
 * @param {string} givens
 * @param {Hint[]} hints
 * @param {import('./board.js').Board} board
 * @param {() => void} onClose
 */
export function walkthroughPanel(givens, hints, board, onClose) {
  const slider = h('input', {
    type: 'range',
    min: 1,
    max: hints.length,
    value: 1,
    'aria-label': 'Step',
  });
  const words = h('div', { class: 'stack', role: 'status' });
  const extras = h('div', { class: 'stack' });
  const ratings = hints.map(({ step }) => step.rating);

  /** @param {number} number From 1; the slider keeps it in range. */
  function show(number) {
    slider.valueAsNumber = number;
    const hint = hints[slider.valueAsNumber - 1];
    if (!hint) return;
    const { step, digits } = hint;
    const count = h('span', { class: 'small' }, `Step ${slider.value} of ${hints.length}`);
    fill(
      words,
      h('div', { class: 'card-head' }, h('h2', {}, step.technique.name), count),
      withPlaceExplained(step.reason),
    );
    fill(extras, legend(step), h('p', { class: 'small' }, step.technique.idea), inWords(step));
    board.draw({ givens, digits, ...reasoningDrawn(hint) });
  }

  slider.addEventListener('input', () => show(slider.valueAsNumber));
  show(1);
  return h(
    'section',
    { class: 'show controls', 'aria-label': 'Walk-through' },
    h(
      'div',
      { class: 'moves' },
      button('Previous', () => show(slider.valueAsNumber - 1)),
      button('Hardest', () => show(ratings.indexOf(Math.max(...ratings)) + 1)),
      button('Next', () => show(slider.valueAsNumber + 1), { class: 'button primary' }),
    ),
    slider,
    h('div', { class: 'lesson card stack' }, words, extras),
    button('Back to the game', onClose),
  );
}
