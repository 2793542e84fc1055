// The worker's side of `inSandbox`.

import { expose } from 'comlink';

export const isInSandbox = 'sandboxPorts' in self;

/**
 * Answers the page's calls, and returns a way to send it signals. The ports stay out of the reach of
 * the visitor's code, which could otherwise flood the page with messages.
 * @param {object} api
 */
export function exposeInSandbox(api) {
  /** @type {[MessagePort, MessagePort]} */
  const [calls, signals] = Reflect.get(self, 'sandboxPorts');
  Reflect.deleteProperty(self, 'sandboxPorts');
  Reflect.set(self, 'postMessage', () => {});
  const send = signals.postMessage.bind(signals);
  expose(api, {
    postMessage: calls.postMessage.bind(calls),
    // A port's own event would give the port away, to code that has changed how events are read.
    addEventListener(_, listener) {
      const dataOf = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data')?.get;
      const read = Function.prototype.call.bind(/** @type {Function} */ (dataOf));
      calls.onmessage = (event) => /** @type {Function} */ (listener)({ data: read(event) });
    },
    removeEventListener() {},
  });
  send('ready');
  return send;
}
