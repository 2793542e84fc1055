import { parse } from 'acorn';

/**
 * The first syntax error, with its place. Browsers do not say where `new Function` stumbled.
 * @param {string} source
 */
export function syntaxError(source) {
  try {
    parse(source, { ecmaVersion: 'latest' });
    return undefined;
  } catch (error) {
    const { message, loc } = /** @type {Error & { loc?: import('acorn').Position }} */ (error);
    const cause = message.includes('sourceType')
      ? 'Leave out import and export'
      : message.replace(/ \(\d+:\d+\)$/, '');
    const place = loc ? ` on line ${loc.line}, character ${loc.column + 1}` : '';
    return `Syntax error${place}: ${cause}.`;
  }
}
