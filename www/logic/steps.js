import { button, fill, goTo, h } from '../ui/dom.js';
import { logicGrid } from './grid.js';
import { card, paged, quoteItem } from './parts.js';
import { keepStep, keptStep } from './state.js';

/** @import { Derivation, LogicOverview, LogicQuote, LogicStep, TextSpan } from '../engine/logic/core.js' */

const MOST_QUOTED = 8;
const MOST_LINKED = 12;
const LISTED_AT_ONCE = 25;

/** @param {LogicQuote[]} all */
export function quotedClues(all) {
  const clues = [...new Map(all.map((quote) => [`${quote.label} ${quote.text}`, quote])).values()];
  const items = clues.slice(0, MOST_QUOTED).map(quoteItem);
  const others = clues.length - items.length;
  if (others > 0) items.push(h('li', { class: 'small' }, `and ${others} more`));
  return (
    items.length > 0 && h('ul', { class: 'logic-quotes', 'aria-label': 'Clues used' }, ...items)
  );
}

/**
 * @param {Derivation} derivation
 * @param {object} context
 * @param {LogicOverview} context.overview
 * @param {(clues: TextSpan[], isChosen: boolean) => void} context.highlight
 */
export function stepsCard({ steps, closing }, { overview, highlight }) {
  if (steps.length === 0) return card('Step by step', h('p', {}, closing));
  let at = 0;
  const grid = logicGrid(overview, steps);
  const shown = h('div', { class: 'logic-step stack', 'aria-live': 'polite' });
  const slider = h('input', {
    type: 'range',
    min: 1,
    max: steps.length,
    value: 1,
    'aria-label': 'Step',
  });
  const back = button('Back', () => show(at - 1), { 'aria-label': 'Back a step' });
  const next = button('Next', () => show(at + 1), {
    class: 'button primary',
    'aria-label': 'Next step',
  });
  slider.addEventListener('input', () => show(slider.valueAsNumber - 1));

  /**
   * @param {number} step
   * @param {string} label
   */
  function linkTo(step, label) {
    const jump = () => {
      show(step);
      goTo(section, 'nearest');
    };
    return button(label, jump, { class: 'link' });
  }

  /** @param {LogicStep} step */
  function sources({ after }) {
    const links = after
      .slice(-MOST_LINKED)
      .flatMap((step) => [' ', linkTo(step, `step ${step + 1}`)]);
    const others = after.length > MOST_LINKED && ` and ${after.length - MOST_LINKED} before those`;
    return (
      after.length > 0 && h('p', { class: 'logic-sources small' }, 'Builds on', ...links, others)
    );
  }

  /** @param {number} wanted */
  function show(wanted, isChosen = true) {
    const step = steps[wanted];
    if (!step) return;
    at = wanted;
    const isLast = at === steps.length - 1;
    slider.value = String(at + 1);
    back.setAttribute('aria-disabled', String(at === 0));
    next.setAttribute('aria-disabled', String(isLast));
    fill(
      shown,
      h('p', { class: 'small' }, `Step ${at + 1} of ${steps.length}`),
      h('p', { class: 'logic-conclusion' }, step.conclusion),
      h('div', {}, ...step.reasons.map((reason) => h('p', {}, reason))),
      quotedClues(step.quotes),
      sources(step),
      isLast && closing && h('p', {}, h('strong', {}, closing)),
    );
    grid.show(at);
    if (isChosen) keepStep(at);
    highlight(step.clues, isChosen);
  }

  const list = h('ol');
  const pager = paged('steps', steps.length, LISTED_AT_ONCE, (from, to) => {
    list.start = from + 1;
    fill(
      list,
      ...steps
        .slice(from, to)
        .map(({ conclusion }, index) => h('li', {}, linkTo(from + index, conclusion))),
    );
  });
  const section = card(
    'Step by step',
    h('div', { class: 'logic-stepper' }, back, slider, next),
    shown,
    grid.element,
    h('details', { class: 'logic-all-steps' }, h('summary', {}, 'All the steps'), list, pager),
  );
  section.classList.add('logic-steps');
  show(keptStep() < steps.length ? keptStep() : 0, false);
  return section;
}
