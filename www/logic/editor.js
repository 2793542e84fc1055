import { mostCharacters, mostLines } from '../engine/logic/core.js';
import { fill, h } from '../ui/dom.js';
import { plainField, typeInto } from '../ui/editor.js';
import './editor.css';

/** @import { TextSpan } from '../engine/logic/core.js' */

/**
 * The characters before a span, in it and after it. The core counts code points.
 * @param {string} line
 * @param {TextSpan} span
 */
function around(line, { column, length }) {
  const characters = [...line];
  const part = (/** @type {number} */ from, to = characters.length) =>
    characters.slice(from, to).join('');
  return { before: part(0, column - 1), inside: part(column - 1, column - 1 + length) };
}

/**
 * @param {string} line
 * @param {TextSpan[]} spans In order, and apart.
 */
function marked(line, spans) {
  const characters = [...line];
  let end = 0;
  const parts = spans.flatMap(({ column, length }) => {
    const before = characters.slice(end, column - 1).join('');
    end = column - 1 + length;
    return [before, h('mark', {}, characters.slice(column - 1, end).join(''))];
  });
  return [...parts, characters.slice(end).join('')];
}

/**
 * A text field whose lines wrap, since a phone shows half of one. An unseen copy of the text lies
 * behind it, and holds the line numbers and the highlights.
 * @param {string} text
 * @param {(text: string) => void} onChange
 */
export function puzzleEditor(text, onChange) {
  const copy = h('div', { class: 'logic-copy', 'aria-hidden': 'true' });
  const field = plainField({
    'aria-label': 'Puzzle',
    placeholder: 'Paste a puzzle, or write your own.',
  });
  const element = h('div', { class: 'logic-editor' }, h('div', {}, copy, field));
  /** @type {string[]} */
  let lines = [];
  /** @type {Element[]} */
  let markedRows = [];

  /** Redraws only the lines between those that are unchanged at each end. */
  function copyText() {
    const fits = field.value.length <= 2 * mostCharacters();
    const next = fits ? field.value.split('\n').slice(0, mostLines() + 1) : [];
    element.classList.toggle('overfull', !fits || next.length > mostLines());
    const shared = Math.min(lines.length, next.length);
    let head = 0;
    while (head < shared && lines[head] === next[head]) head++;
    let tail = 0;
    while (head + tail < shared && lines.at(-1 - tail) === next.at(-1 - tail)) tail++;
    const rows = [...copy.children];
    for (const row of rows.slice(head, lines.length - tail)) row.remove();
    const added = next.slice(head, next.length - tail).map((line) => h('div', {}, line));
    const following = rows[lines.length - tail];
    if (following) following.before(...added);
    else copy.append(...added);
    lines = next;
  }

  /**
   * @param {TextSpan[]} spans
   * @param {'clue' | 'fault'} kind
   */
  function mark(spans, kind = 'clue') {
    for (const row of markedRows) {
      row.removeAttribute('data-mark');
      fill(row, row.textContent ?? '');
    }
    markedRows = [...new Set(spans.map(({ line }) => line))].flatMap((number) => {
      const row = copy.children[number - 1];
      if (!row) return [];
      row.setAttribute('data-mark', kind);
      fill(
        row,
        ...marked(
          row.textContent ?? '',
          spans.filter(({ line }) => line === number),
        ),
      );
      return [row];
    });
  }

  /** @param {TextSpan} span */
  function select(span) {
    const all = field.value.split('\n');
    const { before, inside } = around(all[span.line - 1] ?? '', span);
    const start = [...all.slice(0, span.line - 1), before].join('\n').length;
    field.focus();
    field.setSelectionRange(start, start + inside.length);
    copy.children[span.line - 1]?.scrollIntoView({ block: 'nearest' });
  }

  field.value = text;
  copyText();
  field.addEventListener('input', () => {
    mark([]);
    copyText();
    onChange(field.value);
  });

  return {
    element,
    field,
    mark,
    select,
    /** Scrolls the field, though not the page, to the last highlight. */
    showMarks() {
      const row = markedRows.at(-1);
      if (row instanceof HTMLElement) element.scrollTop = row.offsetTop - element.clientHeight / 2;
    },
    /**
     * @param {TextSpan} span
     * @param {string} replacement
     */
    replace(span, replacement) {
      select(span);
      typeInto(field, replacement);
    },
    /** @param {string} replacement It can be undone, as typing can. */
    replaceAll(replacement) {
      field.select();
      typeInto(field, replacement);
      select({ line: 1, column: 1, length: 0 });
    },
  };
}
