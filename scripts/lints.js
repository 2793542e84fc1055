import { failureOf, say, spawn } from './setup/shell.js';

/**
 * Each Rust release brings new lints, so they fail only a strict run. Code that does not compile
 * fails any.
 * @param {string[]} options
 * @param {{ strict: boolean }} run
 */
export function clippy(options, { strict }) {
  const command = ['cargo', 'clippy', '--quiet', '--locked', '--color', 'never', ...options];
  const { status, stderr: printed } = spawn(command, { stdio: 'pipe' });
  process.stderr.write(printed);
  const hasLints = /^warning: .*\n\s*--> /m.test(printed);
  if (status !== 0 || (hasLints && strict)) throw failureOf(command);
  if (hasLints) say('clippy has warnings. They fail only `npm test -- --strict`.');
}
