// Opens a page in a stock browser. There is no remote control, which could change how it runs code:
// the page reports back over HTTP.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from './setup/chromium.js';
import { ensure, fromApt } from './setup/ensure.js';
import { isRoot, which } from './setup/shell.js';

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

/** @type {Record<Browser, (profile: string) => Promise<string[]>>} */
const COMMANDS = {
  async chromium(profile) {
    const flags = ['--headless', ...QUIET_CHROMIUM, ...(isRoot ? ['--no-sandbox'] : [])];
    return [await ensureChromium(), ...flags, `--user-data-dir=${profile}`];
  },
  async firefox(profile) {
    const program = ensureProgram('Firefox', () => which('firefox', 'firefox-esr'), [
      'firefox-esr',
    ]);
    const lines = Object.entries(QUIET_FIREFOX).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    writeFileSync(join(profile, 'user.js'), lines.join(''));
    return [program, '--headless', '--no-remote', '--profile', profile];
  },
  async webkit() {
    const program = ensureProgram('WebKit', findMiniBrowser, [
      'webkit2gtk-driver',
      'xvfb',
      'xauth',
    ]);
    return ['xvfb-run', '--auto-servernum', program];
  },
};

/**
 * Keeps the page open until `finished` settles, and returns its value.
 * @template T
 * @param {Browser} browser
 * @param {string} url
 * @param {Promise<T>} finished
 * @returns {Promise<T>}
 */
export async function visit(browser, url, finished) {
  const profile = mkdtempSync(join(tmpdir(), 'ninefold-'));
  const [program = '', ...args] = await COMMANDS[browser](profile);
  // In a process group of its own, so that its helpers end with it.
  const child = spawn(program, [...args, url], { detached: true, stdio: 'ignore' });
  const stop = () => child.pid && child.exitCode === null && process.kill(-child.pid);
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
