// Runs in the browser under test, and uses the site in a frame the size of a phone. Stock Firefox and
// WebKit cannot be driven by Playwright, so this works through the DOM.

import { report } from '../../scripts/harness-client.js';
import { FIRST } from '../support/judge.js';
import { FORGERY, pryingChecker, pryingRace } from './prying.js';

const PATIENCE_MS = 25_000;
const frame = Object.assign(document.createElement('iframe'), { width: 360, height: 740 });
const page = () => frame.contentDocument;
const faults = [];

async function until(what, find) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; ) {
    const found = page()?.body && (await find());
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const said = all('[role="status"], [role="log"], [role="alert"]').map((it) => it.textContent);
  throw new Error(`waited in vain for ${what}. The page says: ${said.filter(Boolean).join(' | ')}`);
}

const all = (selector) => [...page().querySelectorAll(selector)];
const sees = (words) => until(words, () => page().body.textContent.includes(words));
const board = () =>
  all('[role="gridcell"]')
    .map((cell) => cell.dataset.digit || '.')
    .join('');

async function press(name) {
  const find = () =>
    all('button, a, summary').find((control) => control.textContent.startsWith(name));
  (await until(name, find)).click();
}

async function quiz() {
  await press('Reveal');
  const { dataset } = await until('a ratio', () => all('[data-ratio]')[0]);
  if (!(Number(dataset.ratio) > 0)) throw new Error(`the ratio is ${dataset.ratio}`);
  return `round 1: ${dataset.verdict}, at ${Number(dataset.ratio).toFixed(2)}`;
}

async function packs() {
  frame.contentWindow.location.hash = '#/quiz/arithmetic/7';
  await sees('Sixteen at once');
  await press('Reveal');
  await sees('Right tests 16 bytes');
  await press('The compiled code');
  await sees('func find_sixteen');
  return 'packs: a round in Rust, with its compiled code';
}

async function sudoku() {
  await press('Sudoku');
  await until('the puzzle', () => board() === FIRST.puzzle);
  const key = new KeyboardEvent('keydown', { key: '1', code: 'Digit1', bubbles: true });
  page().body.dispatchEvent(key);
  for (const name of ['Hint', 'Which technique?', 'Show the reasoning', 'Apply']) await press(name);
  await sees('62 cells to fill');
  await press('Solve');
  await until('the solution', () => board() === FIRST.answer);
  await press('New puzzle');
  await press('Diabolical');
  await sees('rated about');
  return 'sudoku: a key, a hint, Solve and a new puzzle';
}

async function logic() {
  await press('Logic');
  await sees('Your guess');
  await press('Reveal');
  await sees('Jia won the 100m');
  await sees('Yi cannot win both the shot put and the high jump');
  return 'logic: the athletes, solved and explained';
}

async function backup() {
  await press('Back it up');
  await sees('1 answer');
  const chosen = new DataTransfer();
  chosen.items.add(new File([await (await fetch('/tests/fixtures/backup-v1.json')).blob()], 'b'));
  const [chooser] = all('input[type="file"]');
  chooser.files = chosen.files;
  chooser.dispatchEvent(new Event('change'));
  await sees('Restored.');
  await sees('6 answers');
  return 'backup: restored over the work so far';
}

async function offline() {
  await sees('It works offline.');
  return 'offline: the site is cached';
}

async function linkTo(source) {
  const deflated = new Blob([source]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  return `#/lab?race=1.${btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')}`;
}

async function sandbox() {
  const { trap } = await (await fetch('/plan')).json();
  await fetch(`${trap}/control`);
  await new Promise((resolve) => {
    const opening = Object.assign(indexedDB.open('planted'), { onsuccess: resolve });
    opening.onupgradeneeded = () => opening.result.createObjectStore('secret');
  });
  const cacheNames = String(await caches.keys());

  frame.contentWindow.location.hash = await linkTo(pryingRace(trap));
  await sees('This code came in a link');
  await until('the editor', () => all('.cm-content')[0]);
  await press('Run');
  const { dataset } = await until('a verdict', () => all('[data-verdict]')[0]);
  await sees('reached: []');
  const texts = ['.case-times th', '.race-warning'].map((part) =>
    all(part).some((it) => it.textContent === FORGERY),
  );
  if (texts.includes(false) || all('main img').length > 0) throw new Error('a forgery is not text');
  if (String(await caches.keys()) !== cacheNames) throw new Error('the caches changed');

  await press('Write your own');
  const field = await until('the checker', () => all('.editor textarea')[0]);
  field.value = (await import('../../www/lab/magic/scripts.js')).EXAMPLE;
  await press('Verify and race');
  await until('its race', () => all('.duel')[0]);
  field.value = pryingChecker(trap);
  await press('Verify and race');
  await sees('Error: origin null');
  return `sandbox: nothing reached, a forgery stays text, and twins are “${dataset.verdict}”`;
}

await report(async (send) => {
  await send(navigator.userAgent);
  frame.src = `/dist/?s=${FIRST.puzzle.replaceAll('.', '0')}#/quiz`;
  document.body.append(frame);
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  // As soon as the site's window is there, so that an error at its start is named too.
  while (!frame.contentWindow.location.href.includes('/dist/'))
    await new Promise((resolve) => setTimeout(resolve));
  for (const type of ['error', 'unhandledrejection']) {
    frame.contentWindow.addEventListener(type, (event) =>
      faults.push(event.message ?? event.reason),
    );
  }
  await loaded;
  for (const part of [quiz, packs, sudoku, logic, backup, offline, sandbox]) {
    await send(await part());
    const { scrollWidth, clientWidth } = page().documentElement;
    if (scrollWidth > clientWidth) faults.push(`${part.name} scrolls sideways`);
    faults.push(...all('.notice').map((notice) => notice.textContent));
    if (faults.length > 0) throw new Error(faults.join('; '));
  }
});
