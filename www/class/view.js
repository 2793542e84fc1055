import { counted, thousands } from '../../lib/words.js';
import { resultInLink } from '../packs/result.js';
import { onStoredChange } from '../storage/store.js';
import { button, fill, h } from '../ui/dom.js';
import { download } from '../ui/download.js';
import { plainField } from '../ui/editor.js';
import { hashQuery } from '../ui/links.js';
import { messageOf } from '../ui/messages.js';
import { groupsOf } from './groups.js';
import { readPasted } from './pasted.js';
import { csvOfRoom, room } from './room.js';
import { gamesIn, MOST_RESULTS, removeGames, storedLinks, storeLinks } from './state.js';
import './view.css';

export { engine } from '../engine/quiz/core.js';

/** @import { Result } from '../packs/result.js' */

const MOST_PROBLEMS_SHOWN = 20;

const stored = () => gamesIn(storedLinks());

/**
 * Throws a message for the user if there is no room.
 * @param {Result[]} results
 */
function add(results) {
  const before = storedLinks();
  const total = gamesIn([...before, ...results]).length;
  const added = total - gamesIn(before).length;
  if (added > 0 && total > MOST_RESULTS) {
    throw new Error(`The page takes ${thousands(MOST_RESULTS)} results at most. Clear it first.`);
  }
  storeLinks(results);
  const again = results.length - added;
  const repeats = `${counted(again, 'link was', 'links were')} to a game that is already here.`;
  return `${counted(added, 'result')} added. ${again > 0 ? repeats : ''}`;
}

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  const field = plainField({
    rows: 3,
    'aria-label': 'Result links',
    placeholder: 'Paste result links here',
  });
  const remark = h('div', { class: 'stack', role: 'status' });
  const rooms = h('div', { class: 'rooms' });
  const exportCsv = () => download('ninefold-class.csv', 'text/csv', [csvOfRoom(stored())]);
  const tools = [
    button('Export CSV', exportCsv),
    button('Clear all', () => remove(stored()), { class: 'button quiet' }),
  ];
  let drawn = '';

  /** @param {string} text */
  const problem = (text) => h('p', { class: 'problem' }, text);

  function draw() {
    const results = stored();
    if (drawn === JSON.stringify(results)) return;
    drawn = JSON.stringify(results);
    for (const tool of tools) tool.hidden = results.length === 0;
    // The pack that was added to last comes first.
    const packs = groupsOf([...results].reverse(), ({ pack }) => pack);
    fill(
      rooms,
      ...packs.map((own) => room(/** @type {typeof own} */ (own.reverse()), (it) => remove([it]))),
    );
  }

  /** @param {Result[]} gone */
  function remove(gone) {
    removeGames(gone);
    draw();
    const undo = button('Put back', () => attempt(async () => [h('p', {}, add(gone))]), {
      class: 'link',
    });
    fill(remark, h('p', {}, `${counted(gone.length, 'result')} removed. `, undo));
    undo.focus();
  }

  /** @param {() => Promise<import('../ui/dom.js').Child[]>} work Gives what to say of it. */
  async function attempt(work) {
    fill(remark, ...(await work().catch((error) => [problem(messageOf(error))])));
    draw();
  }

  async function addPasted() {
    const text = field.value;
    if (text.trim() === '') return [problem('Paste some result links first.')];
    const { results, problems, skipped } = await readPasted(text);
    const outcome = add(results);
    // What could not be read stays, to be mended.
    if (results.length > 0 && field.value === text) {
      field.value = [...new Set(problems.map((it) => it.text))].join('\n');
    }
    const unshown = problems.length - MOST_PROBLEMS_SHOWN;
    return [
      h('p', {}, outcome, skipped > 0 && ` ${counted(skipped, 'line')} had no link.`),
      ...problems
        .slice(0, MOST_PROBLEMS_SHOWN)
        .map(({ number, cause }) => problem(`Line ${number}: ${cause}`)),
      problems.length > 0 &&
        h('p', { class: 'small' }, 'What could not be read is still in the box.'),
      unshown > 0 && problem(`${counted(unshown, 'more link')} could not be read.`),
    ];
  }

  /** @param {string[]} links */
  async function addLinked(links) {
    const outcome = add(await Promise.all(links.map(resultInLink)));
    // Or a reload would bring back a result that was removed.
    if (!signal.aborted) history.replaceState(null, '', '#/class');
    return [h('p', {}, outcome)];
  }

  fill(
    root,
    h(
      'div',
      { class: 'class stack' },
      h('h1', { class: 'title' }, 'A class’s results'),
      h(
        'p',
        {},
        'Send the room a link to ',
        h('a', { href: '#/quiz' }, 'a quiz'),
        ', or to one round. Each person sends back their result link, and you open or paste them here. They are kept in this browser and go nowhere else.',
      ),
      h(
        'div',
        { class: 'card stack' },
        field,
        h(
          'div',
          { class: 'actions' },
          button('Add', () => attempt(addPasted), { class: 'button primary' }),
          ...tools,
        ),
        remark,
      ),
      rooms,
    ),
  );
  // Another tab's paste comes as one event for each link.
  let pending = 0;
  onStoredChange(() => {
    clearTimeout(pending);
    pending = window.setTimeout(draw, 50);
  }, signal);
  draw();
  const links = hashQuery().getAll('r');
  if (links.length > 0) attempt(() => addLinked(links));
}
