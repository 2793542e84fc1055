/**
 * Scrolls as little as it takes to show these parts. Where they do not all fit, the last wins.
 * @param {Element[]} parts
 */
export function bringIntoSight(...parts) {
  const from = scrollY;
  for (const part of parts) part.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const to = scrollY;
  // One smooth scroll would cancel another, so the way is found first and then travelled.
  scrollTo({ top: from, behavior: 'instant' });
  scrollTo({ top: to });
}
