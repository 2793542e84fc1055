import { sidesOf } from '../../lib/race/sides.js';
import { counted } from '../../lib/words.js';
import { faultOf, MOST } from '../packs/written.js';
import { button, fill, h } from '../ui/dom.js';
import { editor, showText } from '../ui/editor.js';

/** @import { WrittenRound } from '../packs/written.js' */

/**
 * A labelled field. Text that is too long is kept and told of, where a browser would cut it short.
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 * @param {{ value: string, most: number, onChange: (value: string) => void }} state
 */
export function textField(label, control, { value, most, onChange }) {
  const excess = h('p', { class: 'small problem', role: 'status' });
  function check() {
    const over = control.value.length - most;
    fill(excess, over > 0 && `This is ${counted(over, 'character')} too long.`);
  }
  control.value = value;
  control.addEventListener('input', () => {
    check();
    onChange(control.value);
  });
  check();
  const field = h('label', { class: 'field' }, h('span', { class: 'eyebrow' }, label), control);
  return h('div', {}, field, excess);
}

/** @param {string} source */
function sidesIfAny(source) {
  try {
    return sidesOf(source);
  } catch {
    return undefined;
  }
}

/**
 * The fields of one round, which it changes in place.
 * @param {WrittenRound} round
 * @param {{ index: number, count: number }} place
 * @param {{ onChange: () => void, onMove: (by: number) => void, onRemove: () => void }} actions
 */
export function roundForm(round, { index, count }, { onChange, onMove, onRemove }) {
  const name = `Round ${index + 1}`;
  const standing = h('p', { class: 'small', role: 'status' });
  const size = h('input', { type: 'number', min: 0, step: 'any', value: round.size });
  const sizeField = h(
    'label',
    { class: 'field' },
    h('span', { class: 'eyebrow' }, 'Size to race'),
    size,
  );

  function check() {
    const [fault, sides] = [faultOf(round), sidesIfAny(round.source)];
    sizeField.hidden = sides?.sizes === undefined && round.size === undefined;
    standing.classList.toggle('problem', fault !== undefined);
    const files = Object.keys(round.files ?? {}).map((file) => ` It carries ${file}.`);
    fill(
      standing,
      fault ?? `Left is “${sides?.left.name}”, and right is “${sides?.right.name}”.`,
      ...files,
    );
  }

  /** @param {Partial<WrittenRound>} fields */
  function change(fields) {
    Object.assign(round, fields);
    check();
    onChange();
  }

  /**
   * @param {'title' | 'question' | 'explanation'} part
   * @param {string} label
   * @param {HTMLInputElement | HTMLTextAreaElement} control
   */
  const words = (part, label, control) =>
    textField(label, control, {
      value: round[part],
      most: MOST[part],
      onChange: (value) => change({ [part]: value }),
    });

  let isReady = false;
  const code = editor(`${name}’s race file`, () => isReady && change({ source: code.field.value }));
  showText(code.field, round.source);
  isReady = true;
  size.addEventListener('input', () =>
    change({ size: size.valueAsNumber >= 0 ? size.valueAsNumber : undefined }),
  );
  check();

  /**
   * @param {string} label
   * @param {() => void} onClick
   * @param {boolean} disabled
   */
  const action = (label, onClick, disabled = false) =>
    button(label, onClick, { class: 'button quiet', disabled, 'aria-label': `${label}: ${name}` });
  return h(
    'section',
    { class: 'round-form card stack', 'aria-label': name },
    h(
      'div',
      { class: 'card-head' },
      h('h3', {}, name),
      h(
        'div',
        { class: 'actions' },
        action('Up', () => onMove(-1), index === 0),
        action('Down', () => onMove(1), index === count - 1),
        action('Remove', onRemove),
      ),
    ),
    h(
      'div',
      { class: 'columns' },
      h(
        'div',
        { class: 'stack' },
        words('title', 'Title', h('input', { type: 'text' })),
        words('question', 'Question, shown before the guess', h('textarea', { rows: 3 })),
        words('explanation', 'Explanation, shown after it', h('textarea', { rows: 5 })),
        sizeField,
      ),
      h('div', { class: 'stack' }, code.element, standing),
    ),
  );
}
