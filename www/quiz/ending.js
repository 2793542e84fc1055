// What a visitor sees only after playing. It is downloaded then.

export { resultSharing } from './result-sharing.js';
export { summary } from './summary.js';
