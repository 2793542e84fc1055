// Every view, and what leads to each kind of result in it.

import { FIRST } from '../support/judge.js';
import { cell, tool } from './board.js';
import { chooseFile, press, sees } from './site.js';

/** Presses a button, and waits for some words. */
const pressing = (name, words) => async (page) => {
  await press(page, name);
  await sees(page, words);
};

const reveal = pressing('Reveal', /range [\d.]+–/);

/** `ready` is text that shows the view has opened. Each step leaves it in another state. */
export const SCENES = [
  {
    address: '#/quiz',
    ready: 'Round 1 of 12',
    steps: [
      reveal,
      async (page) => {
        for (const fold of await page.locator('.fold > summary').all()) await fold.click();
        await sees(page, 'func sums_first');
      },
      (page) => press(page, 'Next'),
    ],
  },
  { address: '#/bonus', ready: /round 1 of 4/i, steps: [reveal] },
  { address: '#/quiz/javascript', ready: 'A loop or reduce', steps: [reveal] },
  { address: '#/author', ready: 'Write a quiz', steps: [pressing('Add it as a round', 'Round 1')] },
  { address: '#/class', ready: 'A class’s results', steps: [pressing('Add', 'Paste some')] },
  {
    address: '#/lab',
    ready: 'The lab',
    steps: [
      pressing('Run', 'Measure for longer'),
      (page) => press(page, 'Race two'),
      pressing('Race', /range [\d.]+–/),
      pressing('Write your own', 'Your checker'),
      pressing('Race any code', 'Measure for longer'),
    ],
  },
  {
    address: '#/sudoku',
    ready: 'rated 1.2',
    steps: [
      async (page) => {
        await cell(page, 2).press('8');
        await cell(page, 5).press('Shift+Digit2');
        await cell(page, 5).press('Control+Digit3');
        await pressing('Check', 'wrong digit')(page);
      },
      async (page) => {
        await tool(page, 'Start again');
        await press(page, 'Hint');
        await press(page, 'Which technique?');
        await pressing('Show the reasoning', '3 of 3')(page);
      },
      pressing('New puzzle', 'Your games'),
      async (page) => {
        await page.getByRole('button', { name: 'Diabolical' }).click();
        await sees(page, 'rated about');
        await tool(page, 'Walk me through it');
        await press(page, 'Hardest');
      },
      async (page) => {
        await press(page, 'Back to the game');
        await tool(page, 'Print');
        await page.getByLabel('Puzzles').selectOption('easy');
      },
      async (page) => {
        await press(page, 'Close');
        await press(page, 'Colour');
        await press(page, 'Orange dots');
        await page.getByText('Settings').click();
        await page.getByText('How to play').click();
        await press(page, 'Pause');
      },
      async (page) => {
        await press(page, 'Go on');
        await pressing('Solve', 'exactly one solution')(page);
      },
    ],
  },
  {
    address: `?s=.${FIRST.answer.slice(1)}`,
    ready: 'rated',
    steps: [pressing('4', 'Play another')],
  },
  {
    address: '#/practice',
    ready: 'Practise a technique',
    steps: [
      async (page) => {
        await page.getByRole('link', { name: 'X-wing' }).click();
        await press(page, 'Where to look');
      },
      pressing('Show me', 'the pattern'),
    ],
  },
  {
    address: '#/batch',
    ready: 'Solve many at once',
    steps: [
      async (page) => {
        await press(page, 'Add examples');
        await pressing('Solve all', '4 puzzles in')(page);
      },
    ],
  },
  {
    address: '#/backup',
    ready: 'In this browser',
    steps: [
      async (page) => {
        await chooseFile(page, 'Restore', 'tests/fixtures/backup-v1.json');
        await sees(page, 'Restored.');
      },
    ],
  },
  {
    address: '#/logic',
    ready: 'Your guess',
    steps: [pressing('Reveal', 'Yi cannot win both the shot put and the high jump')],
  },
];
