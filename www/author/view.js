import { packDrafts } from '../packs/drafts.js';
import { packHash } from '../packs/links.js';
import {
  checkPlayable,
  checkSize,
  MOST,
  readPack,
  TOO_LARGE,
  textInLink,
  writePack,
} from '../packs/written.js';
import { onStoredChange } from '../storage/store.js';
import { button, fill, h } from '../ui/dom.js';
import { fileButton, onFilesDropped } from '../ui/file-button.js';
import { hashQuery } from '../ui/links.js';
import { asSentence, messageOf } from '../ui/messages.js';
import { pack } from '../ui/packed.js';
import { packForm } from './form.js';
import './view.css';

/** Nothing runs here, so it needs no wasm. */
export const engine = { load: async () => {} };

const NEW_PACK = writePack({ title: 'My quiz', rounds: [] });

/**
 * Throws a message for the user if the query leads nowhere.
 * @param {URLSearchParams} query
 * @returns {Promise<{ text: string, id?: string }>}
 */
async function openQuery(query) {
  const packed = query.get('pack');
  if (packed !== null) return { text: await textInLink(packed) };
  if (query.has('new')) return { text: NEW_PACK };
  if (!query.has('draft')) return packDrafts.all()[0] ?? { text: NEW_PACK };
  const draft = packDrafts.find(query.get('draft'));
  if (draft) return draft;
  throw new Error('That draft is not in this browser. To share a quiz, use “Copy link”.');
}

/**
 * A pack that can be played is, so that nobody sees its answers first. One that cannot is opened here.
 * @param {File} file
 */
async function hashForFile(file) {
  // Room for UTF-16.
  if (file.size > 2 * MOST.bytes + 2) throw new Error(TOO_LARGE);
  const { textOfFile } = await import('../engine/files/core.js');
  const written = readPack(await textOfFile(file, 'a Ninefold pack'));
  checkSize(writePack(written));
  const packed = await pack(writePack(written));
  try {
    checkPlayable(written);
    return packHash({ id: '', packed });
  } catch {
    return `#/author?pack=${packed}`;
  }
}

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  const menu = h('select', { 'aria-label': 'Your quizzes' });
  const remark = h('div', { role: 'status' });
  const form = h('div', { class: 'pack-form' });
  const deleteButton = button('Delete', deleteDraft, { class: 'button quiet' });
  /** @type {string | undefined} */
  let draftId;
  /** @type {ReturnType<typeof packDrafts.open> | undefined} */
  let draft;
  let [title, shown] = ['', ''];

  /** @param {string} problem */
  const refuse = (problem) => fill(remark, h('p', { class: 'problem' }, problem));

  function drawMenu() {
    const options = packDrafts.all().map((it) => h('option', { value: it.id }, it.title));
    fill(menu, !draftId && h('option', { value: '', disabled: true }, 'Not saved yet'), ...options);
    menu.value = draftId ?? '';
    deleteButton.hidden = !draftId;
  }

  /** @param {string} text */
  function show(text) {
    if (text === shown) return;
    const written = readPack(text);
    shown = text;
    function save() {
      shown = writePack(written);
      title = written.title.trim().slice(0, MOST.title) || 'Untitled';
      draft?.edit(shown);
      const id = draftId ?? '';
      if (packDrafts.find(id)?.title !== title) packDrafts.amend(id, { title });
      drawMenu();
    }
    fill(form, ...packForm(written, save));
  }

  /** @param {URLSearchParams} query */
  async function open(query) {
    [draftId, draft, shown] = [undefined, undefined, ''];
    try {
      const { id, text } = await openQuery(query);
      draftId = id;
      show(text);
      draft = packDrafts.open({ id, title: () => title, onStart: becomeDraft, show });
    } catch (error) {
      fill(form);
      refuse(messageOf(error));
    }
    drawMenu();
  }

  /** @param {string} id */
  function becomeDraft(id) {
    draftId = id;
    history.replaceState(null, '', `#/author?draft=${id}`);
  }

  async function deleteDraft() {
    const gone = packDrafts.remove(draftId ?? '');
    history.replaceState(null, '', '#/author');
    await open(new URLSearchParams());
    if (!gone) return;
    const putBack = () => {
      packDrafts.putBack(gone);
      location.assign(`#/author?draft=${gone.id}`);
    };
    const undo = button('Put it back', putBack, { class: 'link' });
    fill(remark, h('p', {}, `“${gone.title}” was deleted. `, undo));
    undo.focus();
  }

  /** @param {File | undefined} file */
  async function openFile(file) {
    if (!file) return;
    try {
      const hash = await hashForFile(file);
      if (!signal.aborted) location.assign(hash);
    } catch (error) {
      refuse(`“${file.name}” was not opened. ${asSentence(messageOf(error))}`);
    }
  }

  menu.addEventListener('change', () => location.assign(`#/author?draft=${menu.value}`));
  const bar = h(
    'div',
    { class: 'fields' },
    h('label', { class: 'field' }, h('span', { class: 'eyebrow' }, 'Your quizzes'), menu),
    button('New quiz', () => location.assign('#/author?new')),
    ...fileButton('Open a file', openFile),
    deleteButton,
  );
  fill(
    root,
    h(
      'div',
      { class: 'author stack' },
      h('h1', { class: 'title' }, 'Write a quiz'),
      h(
        'p',
        {},
        'Each round is a race of two cases, as in ',
        h('a', { href: '#/lab' }, 'the lab'),
        '. Others guess the winner before their own device times it. Your drafts stay in this browser.',
      ),
      bar,
      remark,
      h('h2', { class: 'unseen' }, 'The quiz'),
      form,
    ),
  );
  onFilesDropped(bar, signal, (files) =>
    files.length > 1 ? refuse('Drop one file at a time.') : openFile(files[0]),
  );
  onStoredChange(() => {
    draft?.follow();
    drawMenu();
  }, signal);
  open(hashQuery());
}
