// A control that has just appeared under a finger does not take the second tap of a double tap.
// A control that stays where it is can be tapped as fast as anyone likes.

/** The longest that systems allow a double click by default. */
const DOUBLE_TAP_MS = 500;
/** How far apart the two taps of one finger may land. */
const FINGER_PX = 40;

const CONTROLS = 'a, button, input, label, select, summary, textarea, [role="gridcell"]';
const PARTS_OF_A_TAP = /** @type {const} */ (['pointerdown', 'mousedown', 'click']);

/**
 * A button that changes its words has become another.
 * @param {EventTarget | null} target
 */
function controlOf(target) {
  const element = target instanceof Element ? target.closest(CONTROLS) : null;
  const isButton = element instanceof HTMLButtonElement;
  return {
    element,
    words: isButton && (element.getAttribute('aria-label') ?? element.textContent),
  };
}

/** @typedef {ReturnType<typeof controlOf>} Control */

/**
 * @param {Control} one
 * @param {Control} other
 */
function isSame(one, other) {
  return one.element === other.element && one.words === other.words;
}

/**
 * A slider follows a touch by itself. On anything else, the touch may still scroll the page.
 * @param {EventTarget | null} target
 */
function holdSlider(target) {
  if (!(target instanceof HTMLInputElement)) return;
  const once = { once: true, passive: false };
  target.addEventListener('touchstart', (touch) => touch.preventDefault(), once);
}

export function ignoreStrayTaps() {
  /** @type {{ control: Control, x: number, y: number, time: number } | undefined} */
  let last;
  let press = { time: 0, isMouse: false };
  let isIgnoring = false;

  /** @param {MouseEvent} event */
  function isStray({ clientX, clientY, target }) {
    if (!last || press.time - last.time > DOUBLE_TAP_MS) return false;
    const { control, x, y } = last;
    return (
      Math.hypot(clientX - x, clientY - y) <= FINGER_PX &&
      !isSame(control, controlOf(target)) &&
      !isSame(control, controlOf(document.elementFromPoint(x, y)))
    );
  }

  /** @param {MouseEvent} event */
  function onPart(event) {
    const { type, detail, target } = event;
    // A keyboard or a screen reader clicks without a tap.
    if (type === 'click' && detail === 0) return;
    if (event instanceof PointerEvent && type === 'pointerdown') {
      press = { time: event.timeStamp, isMouse: event.pointerType === 'mouse' };
      isIgnoring = false;
    }
    // Each part is judged, since the page may scroll under a finger that is still down. The system
    // counts a mouse's clicks itself.
    isIgnoring ||= (!press.isMouse || detail > 1) && isStray(event);
    if (isIgnoring) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!press.isMouse && type === 'pointerdown') holdSlider(target);
    } else if (type === 'click' && !isSame(controlOf(target), controlOf(null))) {
      last = {
        control: controlOf(target),
        x: event.clientX,
        y: event.clientY,
        time: event.timeStamp,
      };
    }
  }

  for (const type of PARTS_OF_A_TAP) addEventListener(type, onPart, { capture: true });
}
