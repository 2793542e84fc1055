import { h, prose } from '../ui/dom.js';
import { scroller } from './parts.js';

/** @type {[string, string[]][]} */
const SECTIONS = [
  [
    'Name things',
    ['people: Ann, Bob, Mary Ann', 'places in order: 1 to 3', 'kinds: knight, knave'],
  ],
  [
    'Say what is unknown',
    [
      'Each of people has a different one of places.',
      'Each of people has one of kinds.',
      'The thief is one of people.',
    ],
  ],
  [
    'Quote statements, which may be false',
    ['Ann says: Bob is 2; I am not the thief.', '1. Exactly 2 of the statements are false.'],
  ],
  [
    'Say who can be believed',
    [
      'Each speaker makes exactly 1 true statement.',
      'Whoever is a knight tells the truth.',
      'Whoever is a knave lies.',
    ],
  ],
  [
    'Give facts, which are true',
    ['Fact: Ann is just before Bob.', 'Fact: at most 1 of the people is a knave.'],
  ],
  ['If you like', ['Verbs: won, lives in', 'Ask: thief', '# A comment. The first is the title.']],
];

const PRINTED =
  'Paste a puzzle as it is printed: knights and knaves, suspects, things in a row, or a grid with its lists. “Read as” shows what was made of each sentence. To be exact, write one thing to a line, as below.';

const CLAIMS = [
  'After `is` or `is not` can come a name, `one of Ann, Bob`, `truthful`, `lying`, `before`, `just after`, `next to`, `between … and …`, `odd` or `even`.',
  'Join claims with `and`, `or`, `not`, `if … then …`, `if and only if`, `either … or … but not both`, `Ann would say …` and brackets.',
];

/** @param {boolean} isOpen */
export function guide(isOpen) {
  const examples = SECTIONS.flatMap(([purpose, lines]) => [
    h('dt', {}, purpose),
    ...lines.map((line) => h('dd', {}, h('code', {}, line))),
  ]);
  const body = h(
    'div',
    {},
    h('p', {}, PRINTED),
    h('dl', {}, ...examples),
    ...CLAIMS.map((text) => h('p', {}, ...prose(text))),
  );
  return h(
    'details',
    { class: 'logic-guide', open: isOpen },
    h('summary', {}, 'How to write a puzzle'),
    scroller('Guide', body),
  );
}
