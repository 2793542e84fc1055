/** Each claims to be those after it too. @type {[string, RegExp][]} */
const BROWSERS = [
  ['Edge', /Edg\w*\/(\d+)/],
  ['Opera', /OPR\/(\d+)/],
  ['Samsung Internet', /SamsungBrowser\/(\d+)/],
  ['Firefox', /(?:Firefox|FxiOS)\/(\d+)/],
  ['Chrome', /(?:Chrome|CriOS)\/(\d+)/],
  ['Safari', /Version\/(\d+(?:\.\d+)?)/],
];

export function browserName() {
  const { userAgent } = navigator;
  const [name, pattern] = BROWSERS.find(([, it]) => it.test(userAgent)) ?? [];
  const system = /iPhone|iPad|Android|Windows|Mac|CrOS|Linux/.exec(userAgent)?.[0];
  return pattern
    ? `${name} ${pattern.exec(userAgent)?.[1]}${system ? ` on ${system}` : ''}`
    : userAgent;
}
