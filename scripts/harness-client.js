// The browser's side of `harness.js`.

/** A browser that has just started is busy with its own affairs. */
const SETTLE_MS = 5000;

/**
 * @param {string} path
 * @param {unknown} value
 */
function post(path, value) {
  return fetch(path, { method: 'POST', body: JSON.stringify(value) });
}

export async function fetchPlan() {
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  return (await fetch('/plan')).json();
}

/** @param {(send: (outcome: unknown) => Promise<unknown>) => Promise<void>} work */
export async function report(work) {
  try {
    await work((outcome) => post('/outcome', outcome));
    await post('/done', true);
  } catch (error) {
    await post('/failure', String(error));
  }
}
