import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Tools live outside the checkout, so that a second one reuses them. */
export const toolsDir =
  process.env.NINEFOLD_TOOLS ||
  join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'ninefold');

export const isRoot = process.getuid?.() === 0;

const windows = process.platform === 'win32';

/** A failure whose message tells the user all they need; a stack trace would bury it. */
export class Stop extends Error {}

/** @param {string} message */
export function say(message) {
  console.error(`ninefold: ${message}`);
}

/** @param {string} dir */
export function prependToPath(dir) {
  process.env.PATH = `${dir}${delimiter}${process.env.PATH ?? ''}`;
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function which(...names) {
  const dirs = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const files = windows ? names.flatMap((name) => [`${name}.exe`, `${name}.cmd`]) : names;
  return files.flatMap((file) => dirs.map((dir) => join(dir, file))).find(isProgram);
}

/**
 * A command as the user would type it.
 * @param {string[]} command
 */
export function typed(command) {
  return command.map((word) => (/^[\w@%+=:,./\\-]+$/.test(word) ? word : `"${word}"`)).join(' ');
}

/**
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} settings
 */
export function spawn(command, settings) {
  const [program = '', ...args] = command;
  const options = {
    cwd: root,
    maxBuffer: 2 ** 28,
    ...settings,
    encoding: /** @type {const} */ ('utf8'),
  };
  // Windows starts npm's .cmd launchers only through a shell.
  return windows
    ? spawnSync(typed(command), { ...options, shell: true })
    : spawnSync(program, args, options);
}

/**
 * What a command prints, or nothing if it is missing or fails.
 * @param {string[]} command
 */
export function outputOf(command) {
  const { status, stdout } = spawn(command, { stdio: 'pipe' });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * All that it prints goes to standard error, which leaves standard output to a script's results.
 * @param {string[]} command
 */
export function succeeds(command) {
  return spawn(command, { stdio: ['inherit', 2, 2] }).status === 0;
}

/**
 * @param {string[]} command
 * @param {{ isResult?: boolean, cwd?: string }} options With `isResult`, standard output stays
 * standard output.
 */
export function run(command, { isResult = false, cwd = root } = {}) {
  const { status } = spawn(command, { cwd, stdio: ['inherit', isResult ? 1 : 2, 2] });
  if (status !== 0) throw failureOf(command);
}

/** @param {string[]} command */
export function failureOf(command) {
  return new Stop(`this step failed:\n\n    ${typed(command)}\n`);
}

/**
 * Runs a script's work, and ends the process with a plain message if it stops.
 * @param {() => void | Promise<void>} work
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    say(error.message);
    process.exit(1);
  }
}
