import assert from 'node:assert/strict';
import { test } from 'node:test';
import { board } from './board.js';
import { SCENES } from './scenes.js';
import {
  becomes,
  blockStorage,
  PHONE,
  prependToWorker,
  press,
  projectFile,
  running,
  sees,
  useSite,
} from './site.js';

const open = useSite();

const without = (files) => ({ prepare: (page) => page.route(files, (route) => route.abort()) });
const answering = (files, response) => ({
  prepare: (page) => page.route(files, (route) => route.fulfill(response)),
});

for (const [fault, options, message] of [
  ['no WebAssembly', running('delete window.WebAssembly'), 'needs WebAssembly, which'],
  ['no SIMD', running('WebAssembly.validate = () => false'), 'needs WebAssembly SIMD'],
  ['a failed wasm download', without('**/*.wasm'), 'engine could not be downloaded'],
  ['a missing wasm file', answering('**/*.wasm', { status: 404 }), 'could not be downloaded'],
  ['a failed script download', without('**/index-*.js'), 'Ninefold could not load'],
  ['a failed view download', without('**/view-*.js'), 'could not be downloaded'],
]) {
  test(`${fault} gets a plain message`, async (t) => {
    await sees(await open(t, '', options), message);
  });
}

test('an unknown address leads back to the quiz', async (t) => {
  const page = await open(t, '#/nowhere');
  await page.getByRole('link', { name: 'Go to the quiz' }).click();
  await page.locator('[data-round="1"]').waitFor();
});

test('a worker that cannot start is reported, and trying again works', async (t) => {
  const page = await open(t, '', without('**/worker-*.js'));
  await press(page, 'Reveal');
  await sees(page, 'background worker could not be downloaded');
  await page.unrouteAll();
  await press(page, 'Try again');
  await page.locator('[data-ratio]').waitFor();
});

for (const [view, damaged] of [
  ['quiz', '{"version":1,"at":'],
  ['quiz', '{"version":1,"at":7,"draft":1,"answers":[]}'],
  ['sudoku', '{"version":99,"games":[]}'],
  ['sudoku', 'null'],
]) {
  test(`a saved ${view} of ${damaged} is set aside, not erased`, async (t) => {
    const page = await open(t, `#/${view}`, { stored: { [`ninefold:${view}`]: damaged } });
    await sees(page, 'was set aside');
    await page.locator('[data-round="1"], [role="grid"]').waitFor();
    assert.deepEqual(await page.evaluate(() => Object.values(localStorage)), [damaged]);
  });
}

test('with storage blocked the game goes on, and says so', async (t) => {
  const page = await open(t, '#/sudoku', running(blockStorage));
  await press(page, '4');
  await sees(page, 'storage is blocked or full');
  const played = await board(page);
  await press(page, 'New puzzle');
  await press(page, 'Copy one in from paper');
  await press(page, 'New puzzle');
  await page.getByRole('button', { name: '44 to fill' }).click();
  assert.equal(await board(page), played);
});

test('with storage blocked the quiz lasts for the visit, and the notice leaves it in sight', async (t) => {
  const page = await open(t, '', { ...PHONE, ...running(blockStorage) });
  await press(page, 'Reveal');
  await press(page, 'Next');
  await sees(page, 'storage is blocked or full');
  const isUncovered = (title) => {
    const { x, y, height } = title.getBoundingClientRect();
    return [2, height - 2].every((down) => document.elementFromPoint(x + 9, y + down) === title);
  };
  assert.ok(await page.locator('[data-round="2"] h2').evaluate(isUncovered));
  await page.getByRole('link', { name: 'Lab' }).click();
  await sees(page, 'The lab');
  await page.goBack();
  await sees(page, 'Round 2 of 12');
});

test('a view that is slow to come shows that it is loading', async (t) => {
  const page = await open(t, '#/batch');
  await sees(page, 'Solve many at once');
  const held = new Promise((resolve) => page.route('**/*.wasm', resolve));
  await page.getByRole('link', { name: 'Logic' }).click();
  await becomes(() => page.locator('main').innerText(), 'Loading…');
  await (await held).continue();
  await sees(page, 'Who is lying?');
});

test('a Safari that may miscompile SIMD is warned of, and a later one is not', async (t) => {
  const safari = 'Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });';
  for (const [script, warnings] of [
    [safari, 0],
    [`${safari} delete CSS.highlights`, 1],
  ]) {
    const page = await open(t, '#/batch', running(script));
    await sees(page, 'Solve many at once');
    assert.equal(await page.getByText('Safari before 17.2').count(), warnings);
  }
});

/** The first worker to be given a job dies. */
function killOneWorker(how) {
  const script = `let calls = 0; addEventListener('message', (event) => {
    if (++calls === 2) { event.stopImmediatePropagation(); ${how} }
  })`;
  return { prepare: (page) => prependToWorker(page, script, { times: 1 }) };
}

for (const [how, fault] of [
  ['close()', 'goes silent'],
  ['throw new Error("boom")', 'throws'],
]) {
  for (const { address, ready, steps } of SCENES.filter((it) =>
    /quiz$|batch|logic|\?s/.test(it.address),
  )) {
    test(`a worker that ${fault} in ${address.slice(0, 7)} is replaced, and the visitor told`, async (t) => {
      const page = await open(t, address, killOneWorker(how));
      await sees(page, ready);
      await steps[0](page);
      await sees(page, 'A background worker stopped');
    });
  }
}

test('back, forward and reload work in every view', async (t) => {
  const views = SCENES.filter(({ address }) => /^#(?!.backup)/.test(address));
  const stored = { 'ninefold:batch': projectFile('tests/fixtures/batch-v1.json') };
  const page = await open(t, views[0].address, { stored });
  for (const { address, ready } of views) {
    await page.evaluate((hash) => location.assign(hash), address);
    await page.reload();
    await sees(page, ready);
  }
  for (const { ready } of views.slice(0, -1).reverse()) {
    await page.goBack();
    await sees(page, ready);
  }
  for (const { ready } of views.slice(1)) {
    await page.goForward();
    await sees(page, ready);
  }
  await page.goBack();
  assert.equal(await page.getByLabel('Puzzles').inputValue(), '4.....8.5\n.3.......\n');
  await page.getByLabel('Puzzles').fill('half typed');
  await page.reload();
  assert.equal(await page.getByLabel('Puzzles').inputValue(), 'half typed');
});
