import { capitalised } from '../../lib/words.js';
import { loadCompiled } from '../engine/packs/catalog.js';
import { fill, h, prose } from '../ui/dom.js';
import { messageOf } from '../ui/messages.js';
import './compiled.css';

/** @import { CompiledFunction, Counts, Pack, Round } from '../engine/packs/pack.js' */

const SIDES = /** @type {const} */ (['left', 'right']);
/** @type {[keyof Counts, string][]} */
const KINDS = [
  ['branches', 'Branches'],
  ['selects', 'Selects'],
  ['loads', 'Loads'],
  ['calls', 'Calls'],
  ['simd', 'SIMD'],
];
/** What a reader looks for among the moves between locals. */
const STRIKING = /^( *(?:br_if|br_table|if|loop|select|call)\b.*\n)/m;

/** @param {NonNullable<Round['counts']>} counts */
function countsTable(counts) {
  const headings = KINDS.map(([, name]) => h('th', { scope: 'col' }, name));
  const rows = SIDES.map((side) =>
    h(
      'tr',
      { 'data-side': side },
      h('th', { scope: 'row' }, capitalised(side)),
      ...KINDS.map(([kind]) => h('td', {}, String(counts[side][kind]))),
    ),
  );
  const caption = h(
    'caption',
    { class: 'small' },
    'Instructions as written, however often they run. Set-up and unrolled loops count; calls that report an error do not.',
  );
  return h('table', { class: 'counts' }, caption, h('tr', {}, h('td'), ...headings), ...rows);
}

/**
 * @param {'left' | 'right'} side
 * @param {CompiledFunction[]} functions
 */
function listing(side, functions) {
  const parts = functions.flatMap(({ name, lines }) => [
    h('strong', {}, `func ${name}\n`),
    ...`${lines.join('\n')}\n\n`
      .split(STRIKING)
      .map((text, at) => (at % 2 ? h('b', {}, text) : text)),
  ]);
  const label = `Compiled code, ${side}`;
  return h('pre', { 'data-side': side, tabindex: 0, role: 'group', 'aria-label': label }, ...parts);
}

/**
 * Both contenders' wasm, read back from the module that is timed.
 * @param {Pack} pack
 * @param {Round} round
 */
export function compiledPair(pack, round) {
  const pair = h('div', { class: 'wasm-pair' }, h('p', { role: 'status' }, 'Loading…'));
  loadCompiled(pack.id).then(
    (loops) => fill(pair, ...SIDES.map((side) => listing(side, loops[round[side] ?? ''] ?? []))),
    (error) => fill(pair, h('p', { class: 'problem' }, messageOf(error))),
  );
  return [
    round.cause && h('p', {}, ...prose(round.cause)),
    round.counts && countsTable(round.counts),
    pair,
    h(
      'p',
      { class: 'small' },
      'This is read from the very WebAssembly file that is timed. Your browser compiles it once more, to machine code, and can then turn a select into a branch or the other way round.',
    ),
  ];
}
