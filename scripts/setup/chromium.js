import { adviseRunning, ensure, fromApt } from './ensure.js';
import { isProgram, isRoot, Stop, which } from './shell.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** @type {import('./ensure.js').Way[]} */
const SYSTEM_PACKAGES = [
  fromApt(['chromium']),
  [['dnf', 'install', '-y', 'chromium']],
  [['apk', 'add', 'chromium']],
  [['pacman', '-S', '--noconfirm', 'chromium']],
];

/** The path of a Chromium to drive, installed first if need be. It needs the npm packages. */
export async function ensureChromium() {
  const setting = process.env.NINEFOLD_CHROMIUM;
  if (setting) {
    const path = isProgram(setting) ? setting : which(setting);
    if (!path) throw new Stop(`NINEFOLD_CHROMIUM is "${setting}", but there is no such program.`);
    return path;
  }

  const downloaded = (await import('playwright-core')).chromium.executablePath();
  const find = () => which(...NAMES) ?? downloaded;
  const download = ['playwright-core', 'install', '--no-shell', 'chromium'];
  ensure({
    name: 'Chromium',
    isReady: () => isProgram(find()),
    ways: [[download], ...(isRoot ? SYSTEM_PACKAGES : [])],
    advice:
      `${adviseRunning(['npx', ...download])}\n` +
      'Or install it from your system (on Debian: sudo apt-get install chromium), ' +
      'or set NINEFOLD_CHROMIUM to the path of Chrome or Chromium.',
  });
  return find();
}

/** Chromium without its windows, in which a test's fresh profile costs under half as much. */
export function findHeadlessShell() {
  return process.env.NINEFOLD_CHROMIUM ? undefined : which('chromium-headless-shell');
}

/** It only saves time, so it is no fault if it cannot be had. */
export function tryForHeadlessShell() {
  if (!isRoot || process.env.NINEFOLD_CHROMIUM) return;
  try {
    const isReady = () => findHeadlessShell() !== undefined;
    const ways = [fromApt(['chromium-headless-shell'])];
    ensure({ name: 'Chromium’s headless shell', isReady, ways, advice: '' });
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
}
