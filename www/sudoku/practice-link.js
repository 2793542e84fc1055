/**
 * Where a technique is practised, as in `#/practice?technique=naked-pair`.
 * @param {string} technique As hints name it.
 */
export function practiceAddress(technique) {
  return `#/practice?technique=${slugOf(technique)}`;
}

/** @param {string} technique */
export function slugOf(technique) {
  return technique.toLowerCase().replaceAll(' ', '-');
}
