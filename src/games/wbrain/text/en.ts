import type { Rows } from '../../../i18n/catalogue.ts';
import { pluralIn } from '../../../i18n/grammar.ts';
import type { Place } from '../rules/board.ts';

const plural = pluralIn('en');
const counted = (many: number, thing: string): string => `${many} ${plural(many, { one: thing, other: `${thing}s` })}`;
const undoCount = (undos: number): string => (undos === 0 ? 'no undos' : counted(undos, 'undo'));
const where = ({ row, column }: Place): string => `Row ${row}, column ${column}`;
const company = (empty: number): string => (empty === 0 ? 'no empty neighbours' : counted(empty, 'empty neighbour'));

const game = {
  credit: 'An unofficial remake of WBrain, Sean Russell’s Amiga game of 1993, after Andre Wichmann’s Brain.',
  saved: {
    name: (rows: number, cols: number, level: number): string => `${rows} × ${cols}, level ${level}`,
    progress: (filled: number, squares: number): string => `${filled} of ${squares} squares`,
  },
  tableName: (table: string): string =>
    table
      .replace(/^(\d+)x(\d+)-(\d)-/, '$1 × $2, level $3: ')
      .replace(/time$/, 'best time')
      .replace(/undos$/, 'fewest undos'),
  markName: (mark: string): string => (mark === 'hinted' ? 'with hints' : 'with warnings'),

  playGrid: 'Play grid',
  goal: 'Goal',
  time: 'Time',
  undos: 'Undos',
  level: (level: number): string => `Level ${level}`,
  changeBoard: (rows: number, cols: number, level: number): string =>
    `${rows} × ${cols}, level ${level}: change rows, columns or level`,
  square: (place: Place, value: number): string => `${where(place)}: ${value || 'empty'}, goal ${place.goal}`,
  keys: {
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    retry: 'Retry',
    new: 'New',
    info: 'Info',
    share: 'Share',
    scores: 'Scores',
    games: 'Your games',
  },
  zoom: 'Zoom',
  takeBack: (moves: number): string => `Undo ${moves}`,
  startLesson: 'Lesson',
  shareGoal: 'Share this goal',

  news: {
    progress: (latest: Place | null, left: number): string =>
      `${latest ? `Last move: ${where(latest).toLowerCase()}.` : 'The grid is empty.'} ${counted(left, 'square')} to go.`,
    solved: (time: string | null, undos: number | null): string =>
      `Solved${time ? ` in ${time}` : ''}${undos === null ? '' : ` with ${undoCount(undos)}`}.`,
    bestTime: 'Your best time!',
    fewestUndos: 'Your fewest undos!',
    differ: (squares: number): string =>
      `The grid is full, but ${counted(squares, 'square')} ${plural(squares, { one: 'differs', other: 'differ' })} from the goal.`,
    endsWrong: (place: Place, end: number): string =>
      `${where(place)} will end as ${end}, but its goal is ${place.goal}.`,
    leftShort: (place: Place): string => `${where(place)} has too few empty neighbours left to reach ${place.goal}.`,
    play: (place: Place, empty: number): string =>
      `Play ${where(place).toLowerCase()}. With ${company(empty)} it ends as ${place.goal}.`,
    hopeless: 'This cannot be finished.',
    noWayFound: 'No way on was found from here.',
    back: (moves: number): string => `Take back ${counted(moves, 'move')}.`,
    undecided: 'The search could not decide whether this goal can be reached.',
    neighbours: (empty: number): string => `With ${company(empty)}.`,
    raised: (squares: number): string => `${counted(squares, 'neighbour')} went up.`,
    filled: (place: Place): string => `${where(place)} is filled already.`,
    ringed: (place: Place): string => `Ringed: ${where(place).toLowerCase()}.`,
    flagged: 'Cannot match its goal.',
    undone: 'Undone.',
    wouldEnd: (place: Place, empty: number, end: number): string =>
      `With ${company(empty)} it ends as ${end}. Its goal is ${place.goal}.`,
  },

  tips: {
    play: 'Match the goal. Touch a square to see its neighbours, and lift to play.',
    swipe: 'Swipe left or right outside the grid to undo or redo.',
    warn: 'This level is hard. Warn me, in the options, counts for you.',
    pinch: 'Pinch to zoom, and move with two fingers.',
  },

  /** For each board: what is said at each move that is pointed out, and then for the rest. */
  lesson: [
    [
      'Fill the grid so that it matches the goal. Tap the ringed square: an empty square becomes 1.',
      'Now this one. It shares no side with the first, so nothing else changes.',
      'This one has two filled neighbours. Watch each go up by one.',
      'The rule: a square ends as 1 plus its empty neighbours, as each will raise it once. This 3 has two, so it is ready.',
      'Your turn. A 3 wants two empty neighbours, a 2 wants one, and a 1 wants none.',
    ],
    [
      'After 4 comes 1. The middle has four empty neighbours, so it goes all the way round to 1. Play it first.',
      'Now finish the grid. Look for a square whose goal is 1 more than its empty neighbours.',
    ],
    [
      'At level 1 the diagonals count too. This square has five neighbours: four go round, one is left, so it ends as 2.',
      'Hold a square to see its neighbours. Count the empty ones, and leave out every full four.',
    ],
    [
      'Level 2 reaches two squares in a straight line, and no diagonals. This corner has three neighbours.',
      'It reaches over filled squares too. Corners have the least to count, so look there first.',
    ],
    [
      'Level 3 takes in all that lies within two squares. This one has seven neighbours: 1 + 7 goes round to 4.',
      'Clear the edges early and leave no square cut off. In a real game, Warn me in the options counts for you.',
    ],
  ],
  stageSolved: 'Solved! On to the next.',
  lessonSolved: 'Solved! That is all there is to know.',

  options: {
    rows: 'Rows',
    cols: 'Columns',
    level: 'Level',
    reaches: ['Up, down, left and right', 'Diagonals too', 'Two squares in a straight line', 'All within two squares'],
    sizeNote: (squares: number): string =>
      `A change of size or level makes a new goal. A grid has at least ${squares} squares. 8 × 8 is standard; start with 5 × 5.`,
    grids: 'Grids',
    gridChoices: { auto: 'Auto', apart: 'Apart', combined: 'Combined' },
    gridsNote: 'Combined shows the goal inside each square. Auto does so when space is short.',
    warn: 'Warn me',
    warnNote: 'Counts neighbours for you and flags a square that cannot match. The game is marked.',
    timer: 'Timer',
    scores: 'Keep scores',
  },

  badLink: {
    tooSmall: (squares: number, least: number): string =>
      `In this link, “rows” times “cols” must be at least ${least}, but it is ${squares}.`,
    notDigits: 'In this link, “goal” must hold only the digits 1 to 4.',
    wrongLength: (rows: number, cols: number, length: number): string =>
      `In this link, “goal” must have ${rows * cols} digits for ${rows} rows and ${cols} columns, but it has ${length}.`,
    unreachable: (reason: string): string => `The “goal” in this link cannot be reached. ${reason}`,
    tooHigh: (place: Place): string => `${where(place)} has too few neighbours to go up to ${place.goal}.`,
    flaws: {
      'no-one': 'The square played last stays 1, and this goal has no 1.',
      sum: 'Each pair of neighbours raises one square once, and its numbers do not add up to that.',
      'no-order': 'A complete search found that no order of moves makes it.',
    },
  },
};

const help = {
  move: 'A move',
  moveText:
    'Fill the play grid so that it equals the goal. Choose an empty square: it becomes 1, and each filled neighbour goes up by one. After 4 comes 1. Any order that gives the goal wins.',
  rule: 'The rule that solves it',
  ruleText:
    'Each empty neighbour will raise a square once. So play a 3 when it has two empty neighbours, a 2 when it has one, and a 1 when it has none. Four more make no difference, and there lies the puzzle.',
  levels: 'Levels 0 to 3',
  levelsText: 'The level decides which squares are neighbours. Tap the size at the top to change size or level.',
  stuck: 'When you are stuck',
  stuckText:
    'Hint shows a move that leads to a win, or how many moves to take back. Warn me, in the options, flags a square as soon as it cannot match. Either marks the game in the scores. Retry empties the grid and counts as one undo. The menu has a short lesson.',
  controls: 'Controls',
  controlList: [
    ['Touch, then lift', 'See the neighbours, then play. Slide off the grid to cancel.'],
    ['Swipe outside the grid', 'Left to undo, right to redo'],
    ['Pinch', 'Zoom a large grid'],
    ['Arrows, Enter', 'Choose and play'],
  ] as Rows,
};

export const texts = { game, help };

export type Texts = typeof texts;
