// One pack that is being written: its fields, and the ways to play and send it.

import { thousands } from '../../lib/words.js';
import { EXAMPLES } from '../lab/code/examples.js';
import { raceDrafts } from '../lab/state.js';
import { roundOfRace, withRound } from '../packs/editing.js';
import { packHash } from '../packs/links.js';
import { checkPlayable, checkSize, MOST, writePack } from '../packs/written.js';
import { copyButton } from '../ui/copy.js';
import { button, fill, goTo, h } from '../ui/dom.js';
import { download, fileName } from '../ui/download.js';
import { fullLink, LONGEST_LINK } from '../ui/links.js';
import { messageOf } from '../ui/messages.js';
import { pack } from '../ui/packed.js';
import { roundForm, textField } from './round-form.js';

/** @import { Written } from '../packs/written.js' */

/** @param {(race: { title: string, text: string }) => void} onPick */
function raceMenu(onPick) {
  const groups = Object.entries({ 'Your races in the lab': raceDrafts.all(), Examples: EXAMPLES });
  const races = groups.flatMap(([, own]) => own);
  const option = (/** @type {typeof races[number]} */ race) =>
    h('option', { value: races.indexOf(race) }, race.title);
  const menu = h(
    'select',
    { 'aria-label': 'The race for a new round' },
    ...groups.map(([label, own]) => own.length > 0 && h('optgroup', { label }, ...own.map(option))),
  );
  const add = () => onPick(/** @type {typeof races[number]} */ (races[Number(menu.value)]));
  return h(
    'div',
    { class: 'fields' },
    h('label', { class: 'field' }, h('span', { class: 'eyebrow' }, 'A race of two cases'), menu),
    button('Add it as a round', add),
  );
}

/** @param {Written} written */
function sending(written) {
  // Packing takes a moment, and Safari lets a page copy only at once after a press.
  let hash = '';
  const note = h('p', { class: 'small', role: 'status' });
  const play = button('Play it', () => location.assign(hash), { class: 'button primary' });
  const copy = copyButton('Copy link', () => fullLink(hash));
  const save = () =>
    download(`${fileName(written.title) || 'pack'}.json`, 'application/json', [writePack(written)]);

  async function refresh() {
    const text = writePack(written);
    try {
      checkSize(text);
      checkPlayable(written);
    } catch (error) {
      [play.disabled, copy.hidden] = [true, true];
      return fill(note, `It cannot be played yet. ${messageOf(error)}`);
    }
    const packed = await pack(text);
    if (text !== writePack(written)) return;
    hash = packHash({ id: '', packed });
    [play.disabled, copy.hidden] = [false, fullLink(hash).length > LONGEST_LINK];
    fill(
      note,
      copy.hidden
        ? `A link would be over ${thousands(LONGEST_LINK)} characters long, so send the file. It opens on this page.`
        : 'The link and the file each carry the whole quiz. Play it once first, to see that each race runs.',
    );
  }

  play.disabled = true;
  refresh();
  return {
    parts: [h('div', { class: 'actions' }, play, copy, button('Download', save)), note],
    refresh,
  };
}

/**
 * @param {Written} written It is changed in place.
 * @param {() => void} onChange
 */
export function packForm(written, onChange) {
  const forms = h('div', { class: 'round-forms' });
  const remark = h('div', { role: 'status' });
  const send = sending(written);

  function changed() {
    onChange();
    send.refresh();
  }

  /**
   * @param {Written['rounds']} rounds
   * @param {number} focus The round to go to.
   */
  function setRounds(rounds, focus) {
    written.rounds = rounds;
    fill(remark);
    draw();
    changed();
    const form = forms.children[Math.min(focus, rounds.length - 1)];
    if (form instanceof HTMLElement) goTo(form, 'nearest');
  }

  /** @param {number} index */
  function remove(index) {
    const rounds = [...written.rounds];
    const gone = rounds.splice(index, 1);
    setRounds(rounds, index);
    const putBack = () =>
      setRounds([...rounds.slice(0, index), ...gone, ...rounds.slice(index)], index);
    const undo = button('Put it back', putBack, { class: 'link' });
    fill(remark, h('p', {}, `“${gone[0]?.title}” was removed. `, undo));
    undo.focus();
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  function move(from, to) {
    const rounds = [...written.rounds];
    rounds.splice(to, 0, ...rounds.splice(from, 1));
    setRounds(rounds, to);
  }

  /** @param {{ title: string, text: string }} race */
  function add({ title, text }) {
    try {
      setRounds(withRound(written, roundOfRace(title, text)).rounds, Infinity);
    } catch (error) {
      fill(remark, h('p', { class: 'problem' }, `“${title}” was not added. ${messageOf(error)}`));
    }
  }

  function draw() {
    const count = written.rounds.length;
    const drawn = written.rounds.map((round, index) =>
      roundForm(
        round,
        { index, count },
        {
          onChange: changed,
          onMove: (by) => move(index, index + by),
          onRemove: () => remove(index),
        },
      ),
    );
    fill(forms, ...drawn);
  }

  draw();
  const title = textField('The quiz’s title', h('input', { type: 'text' }), {
    value: written.title,
    most: MOST.title,
    onChange(value) {
      written.title = value;
      changed();
    },
  });
  return [
    h('div', { class: 'card stack' }, title),
    forms,
    h('div', { class: 'card stack' }, raceMenu(add), remark),
    h(
      'section',
      { class: 'card stack' },
      h('h3', { class: 'eyebrow' }, 'Play and send'),
      ...send.parts,
    ),
  ];
}
