import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/** @type {import('./editor.js').MakeSurface} */
export function codeMirror({ label, mostCharacters, onChange, onTooLong, onRun }) {
  const extensions = [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    javascriptLanguage,
    syntaxHighlighting(classHighlighter),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    // Tab is left alone, so that the keyboard can leave the editor.
    keymap.of([
      { key: 'Mod-Enter', run: () => onRun() ?? true },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    // A dropped file is the page's to open.
    EditorView.domEventHandlers({
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    }),
    EditorState.changeFilter.of(
      ({ newDoc }) => newDoc.length <= mostCharacters || (onTooLong() ?? false),
    ),
    EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && onChange(state.doc.toString()),
    ),
  ];
  const view = new EditorView({ extensions });
  return {
    element: view.dom,
    reset: (text) => view.setState(EditorState.create({ doc: text, extensions })),
    goToLine(number) {
      const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
  };
}
