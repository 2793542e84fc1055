const PATIENCE_SECONDS = 5;

/**
 * @template T
 * @param {Promise<T>} call
 * @returns {Promise<T>}
 */
function withDeadline(call) {
  return new Promise((resolve, reject) => {
    // Counted in ticks, so that a phone that slept meanwhile does not blame the checker.
    let seconds = 0;
    const timer = setInterval(() => {
      if (++seconds < PATIENCE_SECONDS) return;
      clearInterval(timer);
      reject(
        new Error(
          `Your checker gave no answer for ${PATIENCE_SECONDS} seconds, so it was stopped. ` +
            'Is there an endless loop?',
        ),
      );
    }, 1000);
    call.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

/**
 * Wraps each call to a worker. The visitor's code may never return, so it gets a deadline.
 * @param {import('./contender.js').Contender[]} contenders
 * @returns {typeof withDeadline}
 */
export function guardFor(contenders) {
  return contenders.some((contender) => 'source' in contender) ? withDeadline : (call) => call;
}
