// Reading and driving the sudoku view.

import { press } from './site.js';

export const padded = (start) => start.padEnd(81, '.');

export const cell = (page, index) => page.getByRole('grid').getByRole('gridcell').nth(index);

export const labelOf = (page, index) => cell(page, index).getAttribute('aria-label');

export async function board(page) {
  await page.getByRole('grid').waitFor();
  const digits = (cells) => cells.map((each) => each.dataset.digit || '.').join('');
  return page.getByRole('gridcell').evaluateAll(digits);
}

export function cellsWith(page, selector) {
  const matching = (cells, wanted) => cells.flatMap((each, i) => (each.matches(wanted) ? i : []));
  return page.getByRole('gridcell').evaluateAll(matching, selector);
}

export async function paste(page, target, text) {
  await page.evaluate((value) => navigator.clipboard.writeText(value), text);
  await target.click();
  await page.keyboard.press('ControlOrMeta+V');
}

/** Presses a button in the drawer of tools. */
export async function tool(page, name) {
  const drawer = page.locator('details', { hasText: 'More tools' });
  if ((await drawer.getAttribute('open')) === null) await drawer.locator('summary').click();
  await press(drawer, name);
}

export async function setting(page, name) {
  await page.getByText('Settings').click();
  await page.getByLabel(name).click();
  await page.getByText('Settings').click();
}
