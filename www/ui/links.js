/** Chat programs and mail cut longer ones short. */
export const LONGEST_LINK = 8000;

/** @param {string} hash */
export const fullLink = (hash) => `${location.origin}${location.pathname}${hash}`;

/** What follows the question mark in a view's address. */
export const hashQuery = () => new URLSearchParams(location.hash.split('?')[1]);
