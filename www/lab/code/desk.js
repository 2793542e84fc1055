// Which race file is open: the menu, its name, its editor, and saving it as a draft.

import { MOST_CHARACTERS } from '../../../lib/race/source.js';
import { counted } from '../../../lib/words.js';
import { button, fill, h } from '../../ui/dom.js';
import { messageOf } from '../../ui/messages.js';
import { raceDrafts } from '../state.js';
import { openKey, usualKey } from './address.js';
import { codeEditor } from './editor.js';
import { EXAMPLES } from './examples.js';

const LINKED =
  'This code came in a link. It runs only when you press Run, and cannot reach the network or your data.';

export class Desk {
  /** @type {import('./address.js').Opened} */
  #opened = { key: '', title: '', text: '' };
  /** @type {ReturnType<typeof raceDrafts.open> | undefined} */
  #draft;
  #menu = h('select', { 'aria-label': 'Open' });
  #name = h('input', { type: 'text', 'aria-label': 'Name', maxlength: 80, autocomplete: 'off' });
  #delete = button('Delete', () => this.#deleteDraft(), { class: 'button quiet' });
  #remark = h('div', { class: 'remark', role: 'status' });
  #onText;

  /** @param {{ onText: () => void, onRun: () => void }} listeners `onText` hears of any other text. */
  constructor({ onText, onRun }) {
    this.#onText = onText;
    this.editor = codeEditor({
      onRun,
      onChange: (text) => {
        this.#draft?.edit(text);
        this.#onText();
        this.#drawMenu();
      },
      onTooLong: () =>
        this.refuse(
          `That was not added: a race can have up to ${counted(MOST_CHARACTERS, 'character')}.`,
        ),
    });
    this.#menu.addEventListener('change', () => this.#goTo(this.#menu.value));
    this.#name.addEventListener('input', () => this.#rename());
    /**
     * @param {string} label
     * @param {HTMLElement} control
     */
    const field = (label, control) =>
      h('label', { class: 'field' }, h('span', { class: 'eyebrow' }, label), control);
    this.parts = [
      h(
        'div',
        { class: 'fields' },
        field('Open', this.#menu),
        field('Name', this.#name),
        this.#delete,
      ),
      this.#remark,
      this.editor.element,
    ];
  }

  get title() {
    return this.#name.value.trim() || 'Untitled';
  }

  /** @param {URLSearchParams} query Without a file in it, the one that is open stays. */
  async show(query) {
    const name = ['race', 'draft', 'example'].find((it) => query.has(it));
    const key = name ? `${name}=${query.get(name)}` : this.#opened.key || usualKey();
    if (key !== this.#opened.key) await this.#open(key);
  }

  follow() {
    this.#draft?.follow();
    const title = raceDrafts.find(this.#opened.draftId)?.title;
    if (title !== undefined && title !== this.title) this.#name.value = title;
    this.#drawMenu();
  }

  /**
   * @param {string} title
   * @param {string} text
   */
  openAsDraft(title, text) {
    return this.#goTo(`draft=${raceDrafts.add(title, text)}`);
  }

  /** @param {string} message */
  refuse(message) {
    fill(this.#remark, h('p', { class: 'problem' }, message));
  }

  /** @param {string} key */
  #goTo(key) {
    this.#enter(key);
    return this.#open(key);
  }

  /** @param {string} key */
  #enter(key) {
    // So that Back leads to what was open, even if the address did not name it.
    if (this.#opened.key) history.replaceState(null, '', `#/lab?${this.#opened.key}`);
    history.pushState(null, '', `#/lab?${key}`);
  }

  /** @param {string} key */
  async #open(key) {
    let problem;
    const opened = await openKey(key).catch((error) => {
      problem = messageOf(error);
      return undefined;
    });
    // In place of what could not be opened there is nothing, so that Run cannot race something else.
    this.#opened = opened ?? { key, title: '', text: '' };
    const { title, text, draftId, isLinked } = this.#opened;
    this.#name.value = title;
    this.editor.reset(text);
    this.#draft = raceDrafts.open({
      id: draftId,
      title: () => this.title,
      onStart: (id) => this.#becomeDraft(id),
      show: (changed) => {
        if (changed === this.editor.text()) return;
        this.editor.reset(changed);
        this.#onText();
      },
    });
    fill(this.#remark, isLinked && h('p', { class: 'small' }, LINKED));
    if (problem) this.refuse(problem);
    this.#onText();
    this.#drawMenu();
  }

  /** @param {string} draftId */
  #becomeDraft(draftId) {
    const key = `draft=${draftId}`;
    this.#enter(key);
    this.#opened = { key, draftId, title: this.title, text: '' };
    fill(this.#remark);
  }

  #rename() {
    const { draftId } = this.#opened;
    if (draftId) raceDrafts.amend(draftId, { title: this.title });
    else this.#draft?.edit(this.editor.text());
    this.#drawMenu();
  }

  async #deleteDraft() {
    const gone = raceDrafts.remove(this.#opened.draftId ?? '');
    await this.#goTo(usualKey());
    if (!gone) return;
    const putBack = () => {
      raceDrafts.putBack(gone);
      this.#goTo(`draft=${gone.id}`);
    };
    const undo = button('Put it back', putBack, { class: 'link' });
    fill(this.#remark, h('p', {}, `“${gone.title}” was deleted. `, undo));
    undo.focus();
  }

  #drawMenu() {
    /**
     * @param {string} label
     * @param {string} kind
     * @param {{ id: string, title: string }[]} files
     */
    const group = (label, kind, files) =>
      files.length > 0 &&
      h(
        'optgroup',
        { label },
        ...files.map(({ id, title }) => h('option', { value: `${kind}=${id}` }, title)),
      );
    fill(
      this.#menu,
      group('Your drafts', 'draft', raceDrafts.all()),
      group('Examples', 'example', EXAMPLES),
    );
    this.#menu.value = this.#opened.key;
    if (this.#menu.selectedIndex < 0) {
      this.#menu.prepend(h('option', { selected: true, disabled: true }, 'Examples and drafts'));
    }
    this.#delete.hidden = !this.#opened.draftId;
  }
}
