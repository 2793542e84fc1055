/** @type {Record<string, string>} */
const TEXTS = import.meta.glob('./classics/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const ISLAND = 'On this island, a knight’s every word is true and a knave’s every word is false.';
const FLATS =
  'Baker, Cooper, Fletcher, Miller and Smith each have one floor of a five-floor house. Baker is not at the top, Cooper is not at the bottom, and Fletcher is at neither. Miller is somewhere above Cooper. Fletcher and Cooper are not on neighbouring floors';

/** Each has an id, which is its file's name and its address, a title and a story. */
const SHELVES = /** @type {Record<string, [string, string, string][]>} */ ({
  'Half right': [
    [
      'athletes',
      'The five athletes',
      'Five athletes came home from sports day with one event each. Four friends who missed it had each named two winners, and each turned out to have one right and one wrong. Who won what?',
    ],
    [
      'diving',
      'The diving final',
      'Before the final, each of five divers made two forecasts about the placings. There were no ties, and each diver was right exactly once. How did they finish?',
    ],
    [
      'sicp-liars',
      'Letters from school',
      'Five girls sat an exam, and agreed to tease their parents: each letter home would give one true result and one false. Here are the letters. What was the real order?',
    ],
  ],
  'Who did it?': [
    [
      'four-suspects',
      'Four suspects',
      'One of four people broke the window. Each is asked about it, and just one of them lies. Who did it?',
    ],
    [
      'portia-1',
      'Three caskets',
      'Portia hides her portrait in a casket of gold, silver or lead, and has a sentence cut into each lid. At most one of the sentences is true. Which casket should her suitor open?',
    ],
    [
      'portia-2',
      'The caskets again',
      'Portia has new lids made. This time she promises that at least one of them tells the truth, and that at least one does not. Where is the portrait?',
    ],
    [
      'portia-two-lines',
      'Two lines to a lid',
      'Now each lid has two sentences, and no lid has two false ones. Some are about the painter, but the suitor needs to know only one thing: where is the portrait?',
    ],
    [
      'lion-unicorn',
      'The Lion and the Unicorn',
      'The Lion lies from Monday to Wednesday, and the Unicorn from Thursday to Saturday. On other days they are honest. This morning each of them says, “I lied yesterday.” What day is it?',
    ],
  ],
  'Knights and knaves': [
    [
      'knight-knave-spy',
      'Knight, knave and spy',
      'Of three strangers, one is a knight, who always tells the truth, one is a knave, who always lies, and one is a spy, who does as he pleases. Which is which?',
    ],
    [
      'six-islanders',
      'Six islanders',
      `${ISLAND} You ask six islanders how many of them are knights, and get six different answers. Which of them are?`,
    ],
    [
      'mutual-accusers',
      'Two accusers',
      `${ISLAND} Two islanders each call the other a knave. Can you tell who is what?`,
    ],
  ],
  'Logic grids': [
    [
      'multiple-dwelling',
      'Five floors',
      `${FLATS}, and nor are Fletcher and Smith. Who lives where?`,
    ],
    [
      'multiple-dwelling-relaxed',
      'Five floors, a clue short',
      `${FLATS}. The clue about Smith has been lost. Can you still tell who lives where?`,
    ],
    [
      'zebra',
      'Who owns the zebra?',
      'Five houses stand in a row. Each has its own colour, and an owner with his own country, pet, drink and brand of cigarette. No clue mentions water or the zebra. Which house has the one, and which the other?',
    ],
  ],
  'About themselves': [
    [
      'ten-exactly-false',
      'Ten claims',
      'A card lists ten statements. The first says that exactly one of them is false, the second that exactly two are, and so on down to the tenth. Which can you believe?',
    ],
    [
      'three-at-least-false',
      'Three claims',
      'A smaller card lists three statements: that at least one of them is false, that at least two are, and that all three are. Which can you believe, if any?',
    ],
    [
      'twelve-statements',
      'Twelve statements',
      'The first of these twelve statements is plainly true. The others speak only of one another, and yet that is enough to decide them all. Which are true?',
    ],
  ],
});

export const GALLERY = Object.entries(SHELVES).map(([shelf, puzzles]) => ({
  shelf,
  puzzles: puzzles.map(([id, title, story]) => ({
    id,
    title,
    story,
    text: TEXTS[`./classics/${id}.txt`]?.trimEnd() ?? '',
  })),
}));
