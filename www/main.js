import { mayMiscompileSimd } from './engine/compile.js';
import { keepOffline } from './offline/register.js';
import { startRouter } from './router.js';
import { showNotice } from './ui/messages.js';
import { ignoreStrayTaps } from './ui/taps.js';

const main = /** @type {HTMLElement} */ (document.querySelector('main'));

/** @param {unknown} error */
function reportUnexpected(error) {
  console.error(error);
  showNotice('Something went wrong. Reloading the page should help, and keeps your place.');
}

addEventListener('error', (event) => reportUnexpected(event.error));
addEventListener('unhandledrejection', (event) => reportUnexpected(event.reason));

addEventListener('ninefold:worker-replaced', () =>
  showNotice('A background worker stopped, so a new one started its job again.'),
);

if (mayMiscompileSimd()) {
  showNotice('Safari before 17.2 can run Ninefold wrongly. Update it before you trust an answer.');
}

ignoreStrayTaps();

// The first view gets the connection to itself.
startRouter(main).then(keepOffline);
