// Other programs' exports, and what each must give: a solution or "unreadable" for each puzzle.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup/shell.js';

export const SOLUTION =
  '921387564537469128684152973842716395169235487753948612376894251215673849498521736';

const FOLDER = join(root, 'tests/fixtures/exports');
const NOT_ONE_SOLUTION = {
  'cells.sdku': ['unreadable'],
  'cut_beside_solution.csv': [SOLUTION, 'unreadable', 'unreadable'],
  'cut_line.txt': [SOLUTION, 'unreadable', SOLUTION],
  'gnome_save.json': ['unreadable'],
  'gnome_share_code.txt': ['unreadable'],
  'ksudoku_save.xml': ['unreadable'],
  'marks_only_sukaku.txt': ['unreadable'],
  'mixed_links_dropped.txt': [SOLUTION, SOLUTION],
};

export const EXPORTS = readdirSync(FOLDER).map((name) => ({
  name,
  path: join(FOLDER, name),
  answers: NOT_ONE_SOLUTION[name] ?? [SOLUTION],
}));
