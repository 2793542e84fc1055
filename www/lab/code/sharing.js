import { thousands } from '../../../lib/words.js';
import { copyButton } from '../../ui/copy.js';
import { button, fill, h } from '../../ui/dom.js';
import { download, fileName } from '../../ui/download.js';
import { LONGEST_LINK } from '../../ui/links.js';
import { linkTo } from './address.js';

/**
 * A link that carries the code, and the code as a file.
 * @param {import('./desk.js').Desk} desk
 */
export function sharing(desk) {
  // Packing takes a moment, and Safari lets a page copy only at once after a press.
  let link = '';
  const copy = copyButton('Copy link', () => link, 'button quiet');
  const note = h('p', { class: 'small' });

  function save() {
    download(`${fileName(desk.title) || 'race'}.js`, 'text/javascript', [desk.editor.text()]);
  }

  return {
    buttons: [copy, button('Download', save, { class: 'button quiet' })],
    note,
    async refresh() {
      const text = desk.editor.text();
      const made = await linkTo(text);
      if (text !== desk.editor.text()) return;
      link = made;
      copy.hidden = link.length > LONGEST_LINK;
      const limit = thousands(LONGEST_LINK);
      fill(
        note,
        copy.hidden &&
          `A link to this would be over ${limit} characters long. Download the file and send that instead.`,
      );
    },
  };
}
