import { Drafts } from '../storage/drafts.js';

/** Each draft's text is a pack file. */
export const packDrafts = new Drafts('packs', 'pack');
