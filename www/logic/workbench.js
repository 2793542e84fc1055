import { thousands } from '../../lib/words.js';
import { mostCharacters, mostLines } from '../engine/logic/core.js';
import { copyButton } from '../ui/copy.js';
import { button, fill, h, setAttributes } from '../ui/dom.js';
import { linkTo } from './address.js';
import { puzzleEditor } from './editor.js';
import { guide } from './guide.js';

/** @import { LogicError, LogicNote, TextSpan } from '../engine/logic/core.js' */

const MOST_NOTES = 3;
const MOST_LISTED = 100;

const noteOf = (/** @type {LogicNote} */ { line, text }) =>
  h('p', { class: 'logic-note' }, `Line ${line}: ${text}`);

/**
 * The puzzle's text, with what is wrong with it, a link to it and the guide.
 * @param {import('./address.js').Opened} opened
 * @param {(text: string) => void} onChange
 */
export function workbench({ text, isRiddle }, onChange) {
  const remarks = h('div', { class: 'logic-remarks', id: 'logic-remarks', role: 'status' });
  const editor = puzzleEditor(text, (changed) => {
    // Their places are out of date.
    for (const control of remarks.querySelectorAll('button')) control.disabled = true;
    prepareLink();
    onChange(changed);
  });
  const { field } = editor;
  setAttributes(field, { 'aria-describedby': remarks.id });

  // Packing takes a moment, and Safari lets a page copy only at once after a press.
  let link = '';
  async function prepareLink() {
    const packed = field.value;
    const made = await linkTo(packed);
    if (packed === field.value) link = made;
  }
  prepareLink();

  field.addEventListener('paste', (event) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= 2 * mostCharacters() && pasted.split('\n').length <= 2 * mostLines())
      return;
    event.preventDefault();
    const limit = thousands(mostCharacters());
    fill(
      remarks,
      h(
        'p',
        { class: 'problem' },
        `That was not pasted: a puzzle can have up to ${limit} characters, in ${thousands(mostLines())} lines.`,
      ),
    );
  });

  /** @param {LogicError} fault */
  function faultNotice(fault) {
    const { line, length, message, replacement, choices } = fault;
    const fixes =
      choices.length > 0 || !replacement ? choices : [{ span: fault, text: replacement }];
    const place =
      (length > 0 || line > 1) &&
      button(`Line ${line}`, () => editor.select(fault), { class: 'link' });
    return h(
      'div',
      { class: 'logic-fault' },
      h('p', {}, place, place && ': ', message),
      ...fixes.map(({ span, text }) =>
        button(
          `Change ${span.line === line ? '' : `line ${span.line} `}to “${text}”`,
          () => editor.replace(span, text),
          { class: 'button chip' },
        ),
      ),
    );
  }

  return {
    element: h(
      'section',
      { class: 'logic-workbench card stack', 'aria-label': 'The clues' },
      h(
        'div',
        { class: 'card-head' },
        h('h3', { class: 'eyebrow' }, 'The clues'),
        copyButton('Copy link', () => link, 'button quiet'),
      ),
      editor.element,
      remarks,
      isRiddle &&
        h('p', { class: 'small' }, 'You can change any of this. Your version is saved as a draft.'),
      guide(!isRiddle && matchMedia('(min-width: 820px)').matches),
    ),
    field,
    text: () => field.value,
    takeOver: editor.replaceAll,
    /**
     * @param {TextSpan[]} clues
     * @param {boolean} isChosen Otherwise the visitor may be typing, and is not disturbed.
     */
    highlight(clues, isChosen) {
      if (isChosen || document.activeElement !== field) editor.mark(clues);
      if (isChosen) editor.showMarks();
    },
    /**
     * @param {LogicError | undefined} fault
     * @param {LogicNote[]} notes
     * @param {boolean} [isPrinted]
     */
    report(fault, notes, isPrinted = false) {
      editor.element.classList.toggle('unnumbered', isPrinted && notes.length === 0);
      editor.mark(fault?.length ? [fault] : [], 'fault');
      setAttributes(field, { 'aria-invalid': fault && 'true' });
      const others = notes.length - MOST_NOTES;
      const noted = notes.slice(0, MOST_NOTES).map(noteOf);
      const rest = notes.slice(MOST_NOTES, MOST_LISTED);
      const more =
        others > 0 &&
        h('details', {}, h('summary', {}, `${thousands(others)} more`), ...rest.map(noteOf));
      fill(remarks, fault && faultNotice(fault), ...noted, more);
    },
  };
}
