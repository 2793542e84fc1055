import { Stop, say, succeeds, typed, which } from './shell.js';

/**
 * One way to install something: commands to run in turn. A way whose program is missing is skipped.
 * @typedef {string[][]} Way
 */

/**
 * Tries each way in turn until the thing is there.
 * @param {object} need
 * @param {string} need.name
 * @param {() => boolean} need.isReady
 * @param {Way[]} need.ways
 * @param {string} need.advice What the user should do if no way works.
 */
export function ensure({ name, isReady, ways, advice }) {
  if (isReady()) return;
  for (const way of ways.filter((commands) => which(commands[0]?.[0] ?? ''))) {
    say(`installing ${name}: ${way.map(typed).join(' && ')}`);
    if (way.every(succeeds) && isReady()) return;
    say(`that did not install ${name}`);
  }
  throw new Stop(`could not install ${name}. ${advice}`);
}

/** @param {string[]} command */
export function adviseRunning(command) {
  return `Run this, then try again:\n\n    ${typed(command)}\n`;
}

/**
 * Ways to put conda-forge packages in a folder of their own.
 * @param {string} dir
 * @param {string[]} packages
 * @returns {Way[]}
 */
export function fromCondaForge(dir, packages) {
  const create = ['create', '-y', '-q', '-p', dir, '--override-channels', '-c', 'conda-forge'];
  return ['micromamba', 'mamba', 'conda'].map((program) => [[program, ...create, ...packages]]);
}

/**
 * @param {string[]} packages
 * @returns {Way}
 */
export function fromApt(packages) {
  return [
    ['apt-get', 'update'],
    ['apt-get', 'install', '-y', '--no-install-recommends', ...packages],
  ];
}
