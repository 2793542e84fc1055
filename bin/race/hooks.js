// Module hooks. They load a race file as a module whatever its name, and give each copy of it its own
// copies of the project's modules that it imports. Packages are shared.

let file = { url: '', source: '' };

/** @param {typeof file} data */
export function initialize(data) {
  file = data;
}

/** @param {string} url */
const isTheFile = (url) => url.startsWith(`${file.url}?copy=`);

/** @type {import('node:module').ResolveHook} */
export async function resolve(specifier, context, next) {
  if (isTheFile(specifier)) return { url: specifier, shortCircuit: true };
  const resolved = await next(specifier, context);
  const copy = /\?copy=\d+$/.exec(context.parentURL ?? '')?.[0];
  const isOwn = /^file:[^?#]*$/.test(resolved.url) && !resolved.url.includes('/node_modules/');
  return copy && isOwn ? { ...resolved, url: resolved.url + copy } : resolved;
}

/** @type {import('node:module').LoadHook} */
export function load(url, context, next) {
  if (!isTheFile(url)) return next(url, context);
  // Engines share compiled code between modules with one text.
  return { format: 'module', source: `${file.source}\n// ${url}`, shortCircuit: true };
}
