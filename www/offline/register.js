import { button, fill } from '../ui/dom.js';
import { showNotice } from '../ui/messages.js';

/** The footer promises nothing until the service worker has found its copy whole. */
const promise = /** @type {HTMLElement} */ (document.getElementById('offline'));

/** @param {() => void} retry */
function showIncomplete(retry) {
  const text = 'Part of Ninefold could not be saved, so it will not work offline yet.';
  fill(promise, `${text} `, button('Try again', retry, { class: 'link' }));
  showNotice(text);
}

/** Where service workers are missing or forbidden, the site still works online. */
export function keepOffline() {
  /** @type {ServiceWorkerContainer} */
  let workers;
  try {
    workers = navigator.serviceWorker;
    workers.startMessages();
  } catch {
    return;
  }
  const script = /** @type {HTMLScriptElement} */ (document.querySelector('script[type="module"]'));
  /** @param {ServiceWorker | null | undefined} worker */
  const askAboutCopy = (worker) => worker?.postMessage(script.src);

  async function check() {
    askAboutCopy(workers.controller);
    try {
      const registration = await workers.register('./sw.js');
      const { installing, active } = registration;
      // After a forced reload, a page has no controller.
      if (!workers.controller) askAboutCopy(active);
      installing?.addEventListener('statechange', () => {
        if (installing.state === 'redundant' && !registration.active) showIncomplete(check);
      });
      // An installed app can stay open for weeks.
      if (active) await registration.update();
    } catch (error) {
      console.warn('The offline copy could not be checked.', error);
    }
  }

  workers.addEventListener('controllerchange', () => askAboutCopy(workers.controller));
  workers.addEventListener('message', ({ data }) => {
    if (data === 'incomplete') return showIncomplete(check);
    fill(promise, 'It works offline.');
    if (data !== 'outdated') return;
    // Never by force: a race or a batch may be running.
    const reload = { label: 'Reload', run: () => location.reload() };
    showNotice(
      'A new version of Ninefold is ready. Reloading keeps your games and drafts.',
      reload,
    );
  });
  addEventListener('online', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());
  check();
}
