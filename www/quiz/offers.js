import { counted } from '../../lib/words.js';
import { COVERS } from '../engine/packs/catalog.js';
import { packHash } from '../packs/links.js';
import { Store } from '../storage/store.js';
import { h, prose } from '../ui/dom.js';
import { PROGRESS } from './state.js';
import './offers.css';

/** @param {{ id: string }} [pack] */
const othersThan = (pack) => COVERS.filter(({ id }) => id !== pack?.id);

/**
 * @param {{ id: string }} pack The one that is open.
 * @param {string} label
 */
export function offerChips(pack, label) {
  return h(
    'nav',
    { class: 'offer-chips chips', 'aria-label': 'Other quizzes' },
    h('span', { class: 'small' }, label),
    ...othersThan(pack).map((it) => h('a', { class: 'button chip', href: packHash(it) }, it.title)),
    h('a', { class: 'button quiet', href: '#/author' }, 'Write your own'),
    h('a', { class: 'button quiet', href: '#/class' }, 'For a class'),
  );
}

/**
 * @param {string} href
 * @param {string} title
 * @param {string} text
 * @param {string} [footnote]
 */
function card(href, title, text, footnote) {
  return h(
    'a',
    { class: 'invitation card', href },
    h('strong', {}, title),
    ' ',
    h('span', {}, ...prose(text)),
    footnote && h('span', { class: 'small' }, ` ${footnote}`),
  );
}

/** @param {{ id: string }} [pack] The one that is open. */
export function offerCards(pack) {
  const cards = othersThan(pack).map((cover) => {
    const done = new Store(PROGRESS, cover.id).load()?.answers.length;
    const rounds = counted(cover.length, 'round');
    const footnote = done ? `${done} of ${rounds} played` : rounds;
    return card(packHash(cover), cover.title, cover.blurb, footnote);
  });
  return h(
    'nav',
    { class: 'offer-cards', 'aria-label': 'Other quizzes' },
    ...cards,
    card('#/author', 'Write your own', 'Make a quiz of your own races, and send it as a link.'),
  );
}
