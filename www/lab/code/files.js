// Files that are dropped on the page: wasm for the cases to call, or a race file to open.

import { MOST_CHARACTERS } from '../../../lib/race/source.js';
import { counted } from '../../../lib/words.js';
import { button, fill, h } from '../../ui/dom.js';
import { asSentence, messageOf } from '../../ui/messages.js';

const MOST_WASM_MB = 50;

/** @param {File} file */
async function raceFileIn(file) {
  const tooLong = new Error(`a race can have up to ${counted(MOST_CHARACTERS, 'character')}`);
  const { textOfFile } = await import('../../engine/files/core.js');
  const text = await textOfFile(file.slice(0, 8 * MOST_CHARACTERS), 'a race file or a .wasm file');
  if (text.length > MOST_CHARACTERS) throw tooLong;
  return text;
}

/** @param {File} file */
async function wasmIn(file) {
  if (file.size > MOST_WASM_MB * 1e6)
    throw new Error(`a wasm file can be up to ${MOST_WASM_MB} MB`);
  const bytes = await file.arrayBuffer();
  await WebAssembly.compile(bytes).catch(() => {
    throw new Error('this is not WebAssembly that this browser can run');
  });
  return bytes;
}

/**
 * @param {import('./desk.js').Desk} desk
 * @param {() => void} onWasm Called when the wasm files change.
 */
export function fileTray(desk, onWasm) {
  /** They last for the visit. @type {Map<string, ArrayBuffer>} */
  const wasm = new Map();
  const element = h('div', { class: 'stack' });

  function draw() {
    const rows = [...wasm.keys()].map((name) => {
      const remove = () => {
        wasm.delete(name);
        draw();
      };
      return h(
        'p',
        { class: 'small' },
        h('code', {}, name),
        ' lies beside the race until you reload. Links and drafts do not carry it. ',
        button('Remove', remove, { class: 'link', 'aria-label': `Remove ${name}` }),
      );
    });
    fill(element, ...rows);
    onWasm();
  }

  /** @param {File} file */
  async function add(file) {
    try {
      if (/\.wasm$/i.test(file.name)) {
        wasm.set(file.name, await wasmIn(file));
        draw();
      } else {
        const text = await raceFileIn(file);
        await desk.openAsDraft(file.name.replace(/\.m?js$/, ''), text);
      }
    } catch (error) {
      desk.refuse(`“${file.name}” was not added. ${asSentence(messageOf(error))}`);
    }
  }

  return { element, wasm, add };
}
