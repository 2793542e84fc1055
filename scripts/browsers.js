// Opens a page in a stock browser. There is no remote control, which could change how it runs code:
// the page reports back over HTTP.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from './setup/chromium.js';
import { ensure, fromApt } from './setup/ensure.js';
import { isRoot, outputOf, which } from './setup/shell.js';

export const BROWSERS = /** @type {const} */ (['chromium', 'firefox', 'webkit']);
/** @typedef {typeof BROWSERS[number]} Browser */

/** A new profile would otherwise spend its first minutes phoning home. */
const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // Leaves only numeric addresses, such as loopback.
  'network.dns.disabled': true,
  'termsofuse.bypassNotification': true,
};

const QUIET_CHROMIUM = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findMiniBrowser() {
  const libraries = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  const paths = libraries.flatMap((dir) =>
    ['4.1', '4.0'].map((api) => `/usr/lib/${dir}/webkit2gtk-${api}/MiniBrowser`),
  );
  return which('xvfb-run') && paths.find(existsSync);
}

/**
 * @param {string} name
 * @param {() => string | undefined} search
 * @param {string[]} packages
 */
function ensureProgram(name, search, packages) {
  const setting = `NINEFOLD_${name.toUpperCase()}`;
  const find = () => process.env[setting] || search() || '';
  ensure({
    name,
    isReady: () => find() !== '',
    ways: isRoot ? [fromApt(packages)] : [],
    advice: `On Debian: sudo apt-get install ${packages.join(' ')}. Or set ${setting} to its path.`,
  });
  return find();
}

/** @type {Record<Browser, () => string | Promise<string>>} */
const PROGRAMS = {
  chromium: ensureChromium,
  firefox: () => ensureProgram('Firefox', () => which('firefox', 'firefox-esr'), ['firefox-esr']),
  webkit: () => ensureProgram('WebKit', findMiniBrowser, ['webkit2gtk-driver', 'xvfb', 'xauth']),
};

/**
 * Its path, installed first if need be. Throws a `Stop` if it is not to be had.
 * @param {Browser} browser
 */
export async function findBrowser(browser) {
  return PROGRAMS[browser]();
}

/** @type {Record<Browser, (program: string, profile: string) => string[]>} */
const COMMANDS = {
  chromium(program, profile) {
    const flags = ['--headless', ...QUIET_CHROMIUM, ...(isRoot ? ['--no-sandbox'] : [])];
    return [program, ...flags, `--user-data-dir=${profile}`];
  },
  firefox(program, profile) {
    const lines = Object.entries(QUIET_FIREFOX).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    writeFileSync(join(profile, 'user.js'), lines.join(''));
    return [program, '--headless', '--no-remote', '--profile', profile];
  },
  webkit: (program) => ['xvfb-run', '--auto-servernum', program],
};

/**
 * Ends a process and its helpers. Windows has no process groups.
 * @param {number} pid
 */
function endWithHelpers(pid) {
  if (process.platform === 'win32') outputOf(['taskkill', '/pid', String(pid), '/t', '/f']);
  else process.kill(-pid);
}

/**
 * Keeps the page open until `finished` settles, and returns its value.
 * @template T
 * @param {Browser} browser
 * @param {string} url
 * @param {Promise<T>} finished
 * @returns {Promise<T>}
 */
export async function visit(browser, url, finished) {
  const path = await findBrowser(browser);
  const profile = mkdtempSync(join(tmpdir(), 'ninefold-'));
  const [program = '', ...args] = COMMANDS[browser](path, profile);
  // In a process group of its own, so that its helpers end with it.
  const child = spawn(program, [...args, url], { detached: true, stdio: 'ignore' });
  const stop = () => child.pid && child.exitCode === null && endWithHelpers(child.pid);
  const interrupt = () => process.exit(130);
  process.once('exit', stop).once('SIGINT', interrupt).once('SIGTERM', interrupt);
  const exited = once(child, 'exit');
  try {
    const early = exited.then(() => Promise.reject(new Error(`${browser} closed early`)));
    return await Promise.race([finished, early]);
  } finally {
    process.off('exit', stop).off('SIGINT', interrupt).off('SIGTERM', interrupt);
    stop();
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
