import { h } from './dom.js';
import './editor.css';

/**
 * A text field that a phone leaves uncorrected.
 * @param {import('./dom.js').Attributes} attributes
 */
export function plainField(attributes) {
  return h('textarea', {
    spellcheck: 'false',
    autocapitalize: 'off',
    autocorrect: 'off',
    autocomplete: 'off',
    ...attributes,
  });
}

/**
 * Types over the selection, in a way that the browser's own undo knows about.
 * @param {HTMLTextAreaElement} field
 * @param {string} inserted
 */
export function typeInto(field, inserted) {
  field.focus();
  if (document.execCommand('insertText', false, inserted)) return;
  field.setRangeText(inserted, field.selectionStart, field.selectionEnd, 'end');
  field.dispatchEvent(new Event('input'));
}

/**
 * Replaces a field's text without taking the focus. Its listeners hear of it as they do of typing.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
export function showText(field, text) {
  if (field.value === text) return;
  const { selectionStart, selectionEnd, value } = field;
  field.value = text;
  // A caret at the end stays at the end, which is where the browser has put it.
  if (selectionStart < value.length) field.setSelectionRange(selectionStart, selectionEnd);
  field.dispatchEvent(new Event('input'));
}

/**
 * A plain text editor with line numbers. Tab is left alone, so that the keyboard can leave it.
 * @param {string} label
 * @param {() => void} onChange
 */
export function editor(label, onChange) {
  const numbers = h('div', { class: 'line-numbers', 'aria-hidden': 'true' });
  const field = plainField({ 'aria-label': label, wrap: 'off' });

  function number() {
    const length = field.value.split('\n').length;
    numbers.textContent = Array.from({ length }, (_, line) => line + 1).join('\n');
    numbers.scrollTop = field.scrollTop;
  }

  number();
  field.addEventListener('input', () => {
    number();
    onChange();
  });
  field.addEventListener('scroll', () => {
    numbers.scrollTop = field.scrollTop;
  });
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    const line = field.value.slice(0, field.selectionStart).split('\n').at(-1) ?? '';
    event.preventDefault();
    typeInto(field, `\n${/^[ \t]*/.exec(line)?.[0]}`);
  });

  return {
    element: h('div', { class: 'editor' }, numbers, field),
    field,
    /** @param {string} replacement */
    replace(replacement) {
      field.select();
      typeInto(field, replacement);
    },
  };
}
