import grid from './starters/grid.txt?raw';
import knights from './starters/knights.txt?raw';
import predictions from './starters/predictions.txt?raw';
import suspects from './starters/suspects.txt?raw';

const story = 'Change the names and the clues to make it yours. It is solved as you type.';

export const STARTERS = [
  { id: 'predictions', title: 'Half-true predictions', story, text: predictions },
  { id: 'suspects', title: 'Suspects', story, text: suspects },
  { id: 'knights', title: 'Knights and knaves', story, text: knights },
  { id: 'grid', title: 'A logic grid', story, text: grid },
  {
    id: 'blank',
    title: 'A blank page',
    story: 'Paste a puzzle as it is printed, or write your own. It is solved as you type.',
    text: '',
  },
];
