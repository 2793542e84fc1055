import assert from 'node:assert/strict';
import axe from 'axe-core';
import { assertFitsWidth, PHONE } from './site.js';

const DESKTOP = { width: 1280, height: 800 };

/** In both themes, one at each width, since layout and colour do not depend on each other. */
export async function audit(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const [colorScheme, size] of [
    ['dark', DESKTOP],
    ['light', PHONE.viewport],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    const { violations, passes } = await page.evaluate(() => window.axe.run());
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${colorScheme}: ${id}: ${html}: ${failureSummary}`),
    );
    assert.deepEqual(found, []);
    assert.ok(passes.some(({ id }) => id === 'color-contrast'));
    await assertFitsWidth(page);
  }
}
