import { checkerIds, sourceListing } from '../../engine/quiz/core.js';
import { ORDER_NAMES } from '../../racing/measurement.js';
import { h } from '../../ui/dom.js';

/** @import { Order } from '../../engine/quiz/core.js' */

/**
 * A checker as the lab races and labels it.
 * @typedef {object} Racer
 * @property {string} name
 * @property {'Rust' | 'JavaScript'} language
 * @property {import('../../engine/quiz/contender.js').Contender} contender
 */

/**
 * @param {string} id
 * @returns {Racer}
 */
export function rustRacer(id) {
  return { name: sourceListing(id).name, language: 'Rust', contender: { id } };
}

/**
 * @param {string} label
 * @param {[value: string, name: string][]} options
 * @param {string} chosen
 */
function choice(label, options, chosen) {
  const select = h(
    'select',
    { 'aria-label': label },
    ...options.map(([value, name]) => h('option', { value, selected: value === chosen }, name)),
  );
  const element = h('label', { class: 'field' }, h('span', { class: 'eyebrow' }, label), select);
  /** @param {string} value False, and nothing changes, if it is not one of the options. */
  const choose = (value) => {
    const isKnown = options.some(([known]) => known === value);
    if (isKnown) select.value = value;
    return isKnown;
  };
  return { element, choose, value: () => select.value };
}

/**
 * @param {string} label
 * @param {string} chosen
 * @param {string[]} ids
 */
export function checkerChoice(label, chosen, ids = checkerIds()) {
  return choice(
    label,
    ids.map((id) => [id, sourceListing(id).name]),
    chosen,
  );
}

export function orderChoice() {
  const { element, choose, value } = choice('Input', Object.entries(ORDER_NAMES), 'inOrder');
  return { element, choose, value: () => /** @type {Order} */ (value()) };
}
