import { button, fill, h } from './dom.js';

/**
 * A button that copies text. If the browser refuses, the text appears selected, to copy by hand.
 * @param {string} label
 * @param {() => string} getText
 * @param {string} className
 */
export function copyButton(label, getText, className = 'button') {
  const outcome = h('span', { class: 'copy-outcome', role: 'status' });
  const copy = async () => {
    const text = getText();
    try {
      await navigator.clipboard.writeText(text);
      fill(outcome, 'Copied');
      setTimeout(() => fill(outcome), 3000);
    } catch {
      const field = h('textarea', { readonly: true, rows: 3 }, text);
      fill(outcome, h('label', {}, 'The browser would not copy this. Copy it from here:', field));
      field.select();
    }
  };
  return h('span', { class: 'copy' }, button(label, copy, { class: className }), outcome);
}
