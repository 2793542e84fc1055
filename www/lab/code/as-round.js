import { packDrafts } from '../../packs/drafts.js';
import { addRound, roundOfRace } from '../../packs/editing.js';
import { button, fill, h } from '../../ui/dom.js';
import { messageOf } from '../../ui/messages.js';

/**
 * The way from a race of two cases to a round that others can guess.
 * @param {import('./desk.js').Desk} desk
 * @param {Map<string, ArrayBuffer>} wasm
 */
export function roundMaker(desk, wasm) {
  const choices = h('div', { class: 'chips', role: 'status' });

  /** @param {() => void} work */
  function attempt(work) {
    try {
      work();
    } catch (error) {
      fill(choices, h('p', { class: 'problem' }, messageOf(error)));
    }
  }

  function offer() {
    const round = roundOfRace(desk.title, desk.editor.text(), wasm);
    /** @param {string} [draftId] */
    const addTo = (draftId) => location.assign(`#/author?draft=${addRound(round, draftId)}`);
    const packs = packDrafts.all();
    if (packs.length === 0) return addTo();
    const chip = { class: 'button chip' };
    fill(
      choices,
      button('In a new quiz', () => attempt(addTo), chip),
      ...packs.map(({ id, title }) =>
        button(`In “${title}”`, () => attempt(() => addTo(id)), chip),
      ),
    );
  }

  const invitation = h(
    'p',
    { class: 'small' },
    'Would others guess the winner? ',
    button('Share as a quiz round', () => attempt(offer), { class: 'link' }),
  );
  return {
    element: h('div', { class: 'as-round stack' }, invitation, choices),
    clear: () => fill(choices),
  };
}
