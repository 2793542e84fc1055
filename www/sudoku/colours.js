import { h } from '../ui/dom.js';
import './colours.css';

/** In the order of their numbers, from 1. Each has a pattern, for those who cannot tell the hue. */
export const COLOURS = [
  'blue stripes',
  'orange dots',
  'green slants',
  'pink squares',
  'yellow bars',
  'violet diamonds',
];

/** @param {number} colour */
export function tint(colour) {
  return h('span', { class: 'tint', 'data-colour': colour });
}
