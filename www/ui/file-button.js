import { button, h } from './dom.js';

/**
 * A button that asks for a file, and the unseen input that does the asking.
 * @param {string} label
 * @param {(file: File) => void} onFile
 * @param {string} className
 */
export function fileButton(label, onFile, className = 'button') {
  const chooser = h('input', { type: 'file', hidden: true });
  chooser.addEventListener('change', () => {
    if (chooser.files?.[0]) onFile(chooser.files[0]);
    // So that choosing the same file again counts as a change.
    chooser.value = '';
  });
  return [button(label, () => chooser.click(), { class: className }), chooser];
}

/**
 * Takes files that are dropped anywhere on the page.
 * @param {HTMLElement} target It lights up while they are held over the page.
 * @param {AbortSignal} signal
 * @param {(files: File[]) => void} onFiles
 */
export function onFilesDropped(target, signal, onFiles) {
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    const onDrag = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      target.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') onFiles([...event.dataTransfer.files]);
    };
    document.addEventListener(type, onDrag, { signal });
  }
}
