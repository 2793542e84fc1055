import { button, fill, h } from '../ui/dom.js';
import { paged } from './parts.js';
import './reading.css';

/** @import { LogicReading, ReadSentence, SentenceRole } from '../engine/logic/core.js' */

const SENTENCES_TO_A_PAGE = 40;

/** @type {Record<SentenceRole, string>} */
const ROLES = {
  cast: 'Cast',
  assumed: 'Assumed',
  clue: 'Clue',
  question: 'Question',
  story: 'Story',
};

/** @type {Partial<Record<SentenceRole, string>>} */
const WITHOUT_WORDS = {
  cast: 'Sets the scene.',
  question: 'Everything is worked out.',
  story: 'Not used.',
};

/** @param {ReadSentence} sentence */
function row({ role, label, text, readAs }) {
  const meaning = readAs.map((line) => h('code', {}, line));
  return h(
    'li',
    { 'data-role': role },
    h('span', { class: 'logic-role' }, label || ROLES[role]),
    h('p', {}, text || 'As is usual in such puzzles.'),
    h('div', {}, ...(meaning.length > 0 ? meaning : [h('i', {}, WITHOUT_WORDS[role])])),
  );
}

/**
 * Each sentence, beside what it was taken to say.
 * @param {LogicReading} reading
 * @param {object} options
 * @param {boolean} options.isOpen
 * @param {(text: string) => void} options.takeOver
 */
export function readingCard({ isPrinted, sentences, text }, { isOpen, takeOver }) {
  const list = h('ul', { class: 'logic-reading' });
  const pager = paged('sentences', sentences.length, SENTENCES_TO_A_PAGE, (from, to) =>
    fill(list, ...sentences.slice(from, to).map(row)),
  );
  const stories = sentences.filter(({ role }) => role === 'story').length;
  const unused = `${stories} ${stories === 1 ? 'sentence' : 'sentences'} taken for story`;
  return h(
    'details',
    { class: 'card logic-read-as', open: isOpen },
    h('summary', {}, 'Read as', stories > 0 && h('span', { class: 'small' }, unused)),
    h(
      'p',
      { class: 'small' },
      'The answer rests on this reading. Check that it is what you meant.',
    ),
    list,
    pager,
    isPrinted && button('Edit this reading', () => takeOver(text), { class: 'button chip' }),
  );
}
