import { practiceLessons } from '../engine/sudoku/core.js';
import { slugOf } from '../sudoku/practice-link.js';
import { fill } from '../ui/dom.js';
import { hashQuery } from '../ui/links.js';
import { contents } from './contents.js';
import { Drill } from './drill.js';
import '../sudoku/view.css';
import './view.css';

export { engine } from '../engine/sudoku/core.js';

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  const lessons = practiceLessons();
  const wanted = hashQuery().get('technique');
  const lesson = lessons.find(({ name }) => slugOf(name) === slugOf(wanted ?? ''));
  fill(root, lesson ? new Drill(lesson, signal).element : contents(lessons, wanted));
}
