import { button, h } from './dom.js';

/**
 * A button that asks for a file, and the unseen input that does the asking.
 * @param {string} label
 * @param {(file: File) => void} onFile
 */
export function fileButton(label, onFile) {
  const chooser = h('input', { type: 'file', hidden: true });
  chooser.addEventListener('change', () => {
    if (chooser.files?.[0]) onFile(chooser.files[0]);
    // So that choosing the same file again counts as a change.
    chooser.value = '';
  });
  return [button(label, () => chooser.click()), chooser];
}
