// One pack's results, round by round and person by person.

import { counted, listed } from '../../lib/words.js';
import { missOf, scoreOf, spreadOfDevices, spreadOfGuesses } from '../engine/quiz/core.js';
import { ratioInWords } from '../racing/ratio.js';
import { csvOf } from '../ui/csv.js';
import { button, h } from '../ui/dom.js';
import { roomChart } from './chart.js';
import { groupsOf } from './groups.js';

/** @import { Spread } from '../engine/quiz/core.js' */
/** @import { Result, ResultRound } from '../packs/result.js' */

/** @param {Spread} spread */
function sidesInWords({ sides: { left, same, right, unsure } }) {
  const counts = Object.entries({ left, level: same, right, 'too close to call': unsure });
  return listed(counts.filter(([, count]) => count > 0).map(([side, count]) => `${count} ${side}`));
}

/** @param {Spread} spread */
function disagreement({ sides, low, high }) {
  if (sides.left > 0 && sides.right > 0) return 'The devices disagree on the winner. ';
  return high / low >= 2 ? 'The devices differ severalfold. ' : '';
}

/** @param {[ResultRound & { result: Result }, ...(ResultRound & { result: Result })[]]} calls */
function roundCard(calls) {
  const [{ number, title }] = calls;
  const [guesses, devices] = [spreadOfGuesses(calls), spreadOfDevices(calls)];
  const vague = calls.filter((call) => missOf(call) === undefined).length;
  /**
   * @param {string} label
   * @param {Spread} spread
   */
  const line = (label, spread) => [
    h('strong', {}, label),
    ` ${sidesInWords(spread)}. In the middle: ${ratioInWords(spread.median)}. `,
  ];
  return h(
    'section',
    { class: 'room-round card stack' },
    h('h3', {}, `${number}. ${title}`),
    roomChart(calls),
    guesses && h('p', { class: 'guesses' }, ...line('Guesses:', guesses)),
    h(
      'p',
      { class: 'devices' },
      ...(devices ? [...line('Devices:', devices), h('strong', {}, disagreement(devices))] : []),
      vague > 0 && `${counted(vague, 'device')} gave no usable timing.`,
    ),
  );
}

/**
 * @param {Result[]} results
 * @param {(result: Result) => void} onRemove
 */
function people(results, onRemove) {
  const rows = results.map((result) => {
    const score = scoreOf(result.rounds);
    const name = result.name || 'No name';
    return h(
      'tr',
      {},
      h('th', { scope: 'row' }, name, h('span', { class: 'small' }, result.browser)),
      h('td', {}, String(result.rounds.length)),
      h('td', {}, score ? String(Math.round(score.points)) : 'none'),
      h(
        'td',
        {},
        button('Remove', () => onRemove(result), {
          class: 'button quiet',
          'aria-label': `Remove ${name}`,
        }),
      ),
    );
  });
  const headings = ['Who', 'Rounds', 'Score'].map((name) => h('th', { scope: 'col' }, name));
  return h('table', { class: 'people' }, h('tr', {}, ...headings, h('td')), ...rows);
}

/**
 * @param {[Result, ...Result[]]} results Of one pack.
 * @param {(result: Result) => void} onRemove
 */
export function room(results, onRemove) {
  const calls = results.flatMap((result) => result.rounds.map((round) => ({ ...round, result })));
  const rounds = groupsOf(calls, ({ id }) => id).sort(([a], [b]) => a.number - b.number);
  // Two edits of one quiz have one title.
  const edition = /^shared-(.{1,4})/.exec(results[0].pack)?.[1];
  return h(
    'section',
    { class: 'room stack' },
    h(
      'h2',
      {},
      results[0].title,
      h(
        'span',
        { class: 'small' },
        ` ${counted(results.length, 'result')}${edition ? `, of shared quiz ${edition}` : ''}`,
      ),
    ),
    h('div', { class: 'columns' }, ...rounds.map(roundCard)),
    h('div', { class: 'card' }, people(results, onRemove)),
  );
}

/**
 * A row for each answer.
 * @param {Result[]} results
 */
export function csvOfRoom(results) {
  const rows = results.flatMap(({ pack, title, name, browser, rounds }, at) =>
    rounds.map((round) => ({
      result: at + 1,
      name,
      browser,
      pack,
      packTitle: title,
      round: round.number,
      roundTitle: round.title,
      guess: round.guess,
      verdict: round.reading?.verdict,
      ratio: round.reading?.ratio,
      low: round.reading?.low,
      high: round.reading?.high,
      miss: missOf(round),
      version: 1,
    })),
  );
  // The mark tells a spreadsheet that the names are in UTF-8.
  return `\ufeff${csvOf(rows)}`;
}
