import { MOST_CHARACTERS } from '../../../lib/race/source.js';
import { fill, h } from '../../ui/dom.js';
import { plainField } from '../../ui/editor.js';
import './editor.css';

/**
 * @typedef {object} Listeners
 * @property {(text: string) => void} onChange
 * @property {() => void} onTooLong A change was refused.
 * @property {() => void} onRun
 *
 * @typedef {object} Surface
 * @property {HTMLElement} element
 * @property {(text: string) => void} reset Shows another text, and tells no listener.
 * @property {(line: number) => void} goToLine
 *
 * @typedef {(options: Listeners & { label: string, mostCharacters: number }) => Surface} MakeSurface
 */

/** @type {MakeSurface} */
function plainSurface({ label, onChange }) {
  const element = plainField({ 'aria-label': label, rows: 16 });
  element.addEventListener('input', () => onChange(element.value));
  return {
    element,
    reset(text) {
      element.value = text;
    },
    goToLine: () => element.focus(),
  };
}

/**
 * The race file's editor. CodeMirror is large, so the text is shown at once and becomes editable when
 * that has come.
 * @param {Listeners} listeners
 */
export function codeEditor(listeners) {
  const waiting = h('pre', { tabindex: 0 });
  const element = h('div', { class: 'code-editor' }, waiting);
  let text = '';
  /** @type {Surface | undefined} */
  let surface;

  /** @param {MakeSurface} make */
  function start(make) {
    surface = make({
      ...listeners,
      label: 'Race file',
      mostCharacters: MOST_CHARACTERS,
      onChange(changed) {
        text = changed;
        listeners.onChange(text);
      },
    });
    surface.reset(text);
    fill(element, surface.element);
  }

  import('./codemirror.js')
    .then(
      ({ codeMirror }) => codeMirror,
      () => plainSurface,
    )
    .then(start);
  return {
    element,
    text: () => text,
    /** @param {string} next */
    reset(next) {
      if (next === text) return;
      text = next;
      if (surface) surface.reset(text);
      else waiting.textContent = text;
    },
    /** @param {number} line */
    goToLine: (line) => surface?.goToLine(line),
  };
}
