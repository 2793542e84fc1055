/**
 * Strings become text nodes, so users' text can never be taken for markup.
 * @typedef {Node | string | false | undefined} Child
 * @typedef {Record<string, string | number | boolean | undefined>} Attributes
 */

/**
 * `false` and `undefined` remove an attribute; `true` sets it empty.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : String(value));
  }
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * @param {Child} label
 * @param {() => void} onClick
 * @param {Attributes} attributes
 */
export function button(label, onClick, attributes = {}) {
  const element = h('button', { type: 'button', class: 'button', ...attributes }, label);
  element.addEventListener('click', onClick);
  return element;
}

/**
 * A part that is folded away, and drawn when it is first opened.
 * @param {Child} title
 * @param {() => Child[]} draw
 * @param {Attributes} attributes
 */
export function fold(title, draw, attributes = {}) {
  const element = h('details', attributes, h('summary', {}, title));
  const drawOnce = () => element.append(...h('div', {}, ...draw()).childNodes);
  if (element.open) drawOnce();
  else element.addEventListener('toggle', drawOnce, { once: true });
  return element;
}

/**
 * Text in which backticks mark code.
 * @param {string} text
 */
export function prose(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h('code', {}, part) : part));
}

/**
 * Scrolls to a part of the page, and takes the keyboard and screen readers along.
 * @param {HTMLElement} element
 * @param {ScrollLogicalPosition} block
 */
export function goTo(element, block = 'start') {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block });
}
