import { showNotice } from '../ui/messages.js';

/** Where service workers are missing or forbidden, the site still works online. */
export async function keepOffline() {
  try {
    const { serviceWorker } = navigator;
    const script = /** @type {HTMLScriptElement} */ (
      document.querySelector('script[type="module"]')
    );
    const askIfOutdated = () => serviceWorker.controller?.postMessage(script.src);
    serviceWorker.addEventListener('controllerchange', askIfOutdated);
    serviceWorker.addEventListener('message', () => {
      // Never by force: a race or a batch may be running.
      const reload = { label: 'Reload', run: () => location.reload() };
      showNotice(
        'A new version of Ninefold is ready. Reloading keeps your games and drafts.',
        reload,
      );
    });
    serviceWorker.startMessages();
    askIfOutdated();
    const registration = await serviceWorker.register('./sw.js');
    // An installed app can stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration?.update().catch(() => {});
    });
  } catch (error) {
    console.warn('Ninefold will not work offline here.', error);
  }
}
