// Turns each folder in `packs` into the files that the page loads, in `pkg/packs`.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, Stop, say } from '../setup/shell.js';
import { holds } from './claims.js';
import { countsOf, disassemble } from './disassembly.js';
import { packFolders } from './folders.js';

/** @typedef {ReturnType<typeof packFolders>[number]} Folder */

/**
 * @param {string} path In `pkg/packs`.
 * @param {unknown} value
 */
function writeJson(path, value) {
  mkdirSync(join(root, 'pkg/packs', path, '..'), { recursive: true });
  writeFileSync(join(root, 'pkg/packs', path), JSON.stringify(value));
}

/** @param {Folder} folder */
function checkFields({ file }) {
  /**
   * @param {object} holder
   * @param {string[]} fields
   * @param {string} name
   */
  function demand(holder, fields, name) {
    const missing = fields.find((field) => !(field in holder));
    if (missing) throw new Error(`${name} has no “${missing}”`);
  }
  demand(file, ['title', 'blurb', 'place', 'runs', 'rounds'], 'the pack');
  if (!['rust', 'races', 'checkers'].includes(file.runs)) {
    throw new Error('“runs” is "rust" or "races"');
  }
  const code = file.runs === 'races' ? ['file'] : ['left', 'right'];
  for (const [at, round] of file.rounds.entries()) {
    demand(round, ['id', 'title', 'question', 'why', ...code], `round ${at + 1}`);
    if (file.rounds.findIndex(({ id }) => id === round.id) < at) {
      throw new Error(`two rounds have the id “${round.id}”`);
    }
  }
}

/** @param {Folder} folder */
function raceRounds({ id, file }) {
  return file.rounds.map((round) => ({
    ...round,
    source: readFileSync(join(root, 'packs', id, round.file ?? ''), 'utf8'),
  }));
}

/** @param {Folder} folder */
async function rustRounds({ id, path, file }) {
  const module = join(root, file.runs === 'checkers' ? 'pkg/quiz' : `pkg/packs/${id}`);
  const { loopOf, listingOf } = await disassemble(module);
  // Only now, since it needs the npm packages.
  const { cardsOf } = await import('../../www/racing/colouring.js');
  const contenders = file.rounds.flatMap(({ left = '', right = '' }) => [left, right]);
  const loops = Object.fromEntries(contenders.map((name) => [name, loopOf(name)]));
  writeJson(`${id}/compiled.json`, loops);
  return file.rounds.map(({ compiled, ...round }) => {
    const pair = { left: loops[round.left ?? ''] ?? [], right: loops[round.right ?? ''] ?? [] };
    const untrue = compiled?.claims.find((claim) => !holds(claim, pair));
    if (untrue) say(`${path}: in “${round.id}”, “${untrue}” does not hold with this compiler`);
    return {
      ...round,
      cards: cardsOf({ left: listingOf(round.left), right: listingOf(round.right) }, 'rust'),
      counts: { left: countsOf(pair.left), right: countsOf(pair.right) },
      cause: untrue ? undefined : compiled?.says,
    };
  });
}

export async function assemblePacks() {
  const covers = [];
  for (const folder of packFolders()) {
    const { id, path, file } = folder;
    try {
      checkFields(folder);
      const rounds = file.runs === 'races' ? raceRounds(folder) : await rustRounds(folder);
      writeJson(`${id}/pack.json`, { ...file, id, rounds });
      covers.push({ id, title: file.title, blurb: file.blurb, length: rounds.length });
    } catch (error) {
      throw new Stop(`${path}: ${/** @type {Error} */ (error).message}`);
    }
  }
  // What a folder that is gone left behind would otherwise ship.
  for (const name of readdirSync(join(root, 'pkg/packs'))) {
    const isKept = covers.some(({ id }) => id === name);
    if (!isKept) rmSync(join(root, 'pkg/packs', name), { recursive: true });
  }
  writeJson('covers.json', covers);
}
