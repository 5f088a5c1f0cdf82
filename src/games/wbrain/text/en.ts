import type { Rows } from '../../../i18n/catalogue.ts';
import { pluralIn } from '../../../i18n/grammar.ts';
import type { Place } from '../rules/board.ts';

const plural = pluralIn('en');
const counted = (many: number, thing: string): string => `${many} ${plural(many, { one: thing, other: `${thing}s` })}`;
const undoCount = (undos: number): string => (undos === 0 ? 'no undos' : counted(undos, 'undo'));
const where = ({ row, column }: Place): string => `Row ${row}, column ${column}`;
const within = (place: Place): string => where(place).toLowerCase();
const openOnes = (open: number): string => (open === 0 ? 'no open neighbours' : counted(open, 'open neighbour'));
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
      .replace(': clues-', ', no guessing: ')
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
  withClue: (square: string, need: number): string => `${square}, needs ${need}`,
  withTurn: (square: string, move: number): string => `${square}, set aside for move ${move}`,
  keys: {
    undo: 'Undo',
    redo: 'Redo',
    aside: 'Set aside',
    hint: 'Hint',
    bookmark: 'Bookmark',
    accept: 'Button by the message',
    retry: 'Retry',
    new: 'New',
    info: 'Info',
    share: 'Share',
    scores: 'Scores',
    games: 'Your games',
  },
  zoom: 'Zoom',
  takeBack: (moves: number): string => `Undo ${moves}`,
  playOut: 'Play them',
  aboutFreePlay: 'Any size and level',
  shareGoal: 'Share this goal',

  news: {
    progress: (latest: Place | null, left: number): string =>
      `${latest ? `Last move: ${within(latest)}.` : 'The grid is empty.'} ${counted(left, 'square')} to go.`,
    solved: (time: string | null, undos: number | null, marks: string): string =>
      `Solved${time ? ` in ${time}` : ''}${undos === null ? '' : ` with ${undoCount(undos)}`}${marks && ` (${marks})`}.`,
    practice: 'This was practice: your first try stands.',
    par: (time: string): string => `Par is ${time}.`,
    bestTime: 'Your best time!',
    fewestUndos: 'Your fewest undos!',
    differ: (squares: number): string =>
      `The grid is full, but ${counted(squares, 'square')} ${plural(squares, { one: 'differs', other: 'differ' })} from the goal.`,
    endsWrong: (place: Place, end: number): string =>
      `${where(place)} will end as ${end}, but its goal is ${place.goal}.`,
    leftShort: (place: Place): string => `${where(place)} has too few empty neighbours left to reach ${place.goal}.`,
    undecided: 'The search could not decide whether this goal can be reached.',
    neighbours: (empty: number): string => `With ${company(empty)}.`,
    raised: (squares: number): string => `${counted(squares, 'neighbour')} went up.`,
    filled: (place: Place): string => `${where(place)} is filled already.`,
    framed: (place: Place): string => `Framed: ${within(place)}.`,
    flagged: 'Cannot match its goal.',
    undone: 'Undone.',
    crossed: (place: Place): string => `Crossed: ${within(place)}.`,
    lit: 'Lit.',
    guided: 'Follow the guide',
    count: (need: number, open: number): string => `Needs ${need}, and has ${openOnes(open)}.`,
    setAside: (place: Place): string => `${where(place)} is set aside.`,
    rubbedOut: (place: Place): string => `${where(place)} is open again.`,
    pencil: 'A tap now sets a square aside, or rubs its mark out. Tap Set aside again to play on.',
    playOut: 'Only the squares that you set aside are left.',
    wouldEnd: (place: Place, empty: number, end: number): string =>
      `With ${company(empty)} it ends as ${end}. Its goal is ${place.goal}.`,
  },

  tips: {
    combined: 'The number in each small disc is that square’s goal. Touch a square, and lift to play.',
    play: 'Match the goal. Touch a square to see its neighbours, and lift to play.',
    needs: 'Dots or a clue show how many open neighbours a square needs when you play it.',
    swipe: 'Swipe left or right outside the grid to undo or redo.',
    warn: 'This level is hard. Warn me, in the options, counts for you.',
    pinch: 'Pinch to zoom, and move with two fingers.',
  },

  hints: {
    named: (name: string, words: string): string => `${name}: ${words}`,
    look: ({ row }: Place): string => `Look along row ${row}.`,
    play: (place: Place): string => `Play ${within(place)}.`,
    aside: (place: Place): string => `Set aside ${within(place)}.`,
    noTechnique: 'No technique applies here.',
    searched: 'A search found a way to finish that starts with the framed square.',
    playSearched: (place: Place, empty: number): string =>
      `Play ${within(place)}. With ${company(empty)} it ends as ${place.goal}.`,
    checkMark: (place: Place): string => `Check your mark on ${within(place)}.`,
    wrongMark: 'This square was set aside too soon: a neighbour that was still open must go after it.',
    doubtfulMark: 'No way to finish was found with this square set aside.',
    rubOut: (place: Place): string => `Tap ${within(place)} to rub the mark out.`,
    lost: (move: number): string => `Move ${move} lost the game.`,
    offClues: (move: number): string => `Move ${move} went against the clues.`,
    playedAt: (place: Place): string => `It was ${within(place)}.`,
    lostLater: (move: number): string => `Move ${move} then lost the game.`,
    unguided: 'From there on, you would have to guess.',
    clash: 'After it, the crossed squares could not all match their goals.',
    noShortProof: 'No order of the other squares gives the goal.',
    hopeless: 'This cannot be finished.',
    noWayFound: 'No way to finish was found from here.',
    back: (moves: number): string => `Take back ${counted(moves, 'move')}.`,
  },

  reasons: {
    nowOrNever: (need: number): string =>
      need === 0
        ? 'The framed square must wait for all its neighbours, and none is open now.'
        : `The framed square needs ${openOnes(need)}, and has just ${need} left.`,
    saveForLast: 'The framed square needs 0 open neighbours, and cannot get four. So it goes after them.',
    saveClueForLast: 'The framed clue is 0, so all its open neighbours go before it.',
    onlyStart: 'One of the lit squares must go first, and only the framed one fits.',
    onlyEnd: 'One of the lit squares must go last, and only the framed one needs 0 open neighbours.',
    whatIf: (isPlayed: boolean, steps: number): string =>
      `${isPlayed ? 'Playing the framed square' : 'Setting the framed square aside'} would force ${steps === 1 ? 'step 1' : `steps 1 to ${steps}`}, and leave the crossed one stuck.`,
  },

  /** The journey's chapters. `guide` is what is said at each step that the first board points out. */
  ideas: {
    nowOrNever: {
      name: 'Now or never',
      about: 'Play a square when it has as many open neighbours as dots. A circle means none.',
      guide: [
        'Fill the grid to match the goal. Tap the framed square. Each square you tap starts at 1.',
        'Now tap the square below. Each move raises the filled squares next to it by one.',
        'To grow to 3, the framed square needs two open neighbours: see its two dots. It has just two, so tap it now.',
      ],
    },
    onlyStart: {
      name: 'Only start',
      about: 'A square also fits with four more open neighbours than dots. If only one fits, play it.',
      guide: [
        'After 4 comes 1. So four open neighbours bring the middle back to 1, its goal. No other square fits: play it.',
      ],
    },
    saveForLast: {
      name: 'Save for last',
      about: 'A circle with fewer than four open neighbours must wait for them all. Set it aside.',
      guide: [
        'No first move is certain, so plan the last. This corner must wait for its neighbours. Tap Set aside, then the corner.',
        'The corner will be played last, so each neighbour loses a dot. This one is now a circle: set it aside too.',
        'A circle means 0 or 4. Here a neighbour is set aside, so 4 became 3, and 3 are open. Switch Set aside off and play it.',
      ],
    },
    clues: {
      name: 'Clues',
      about: 'A dark number is a clue. Play it when it has exactly that many open neighbours. Set a 0 aside.',
      guide: [
        'Now diagonals are neighbours too. A dark number says exactly how many open ones a square needs. This has five: play it.',
      ],
    },
    onlyEnd: {
      name: 'Only end',
      about: 'In each patch of open squares, a circle goes last. If there is only one, set it aside.',
      guide: [
        'The last square has no open neighbours, so it must be a circle. There is only one circle: set it aside.',
      ],
    },
    whatIf: {
      name: 'What if',
      about: 'A circle with four open neighbours goes before them all, or after. Think both through.',
      guide: [
        'What if you played this circle now? Steps 1 and 2 would follow, and the crossed square would be stuck. So set it aside.',
      ],
    },
  },

  journey: {
    goal: 'For three stars: no hints, no undos.',
    aboutStars: 'One star for finishing, two without a hint, three without an undo too.',
    withoutUndos: 'finish without an undo',
    /** From level 1. */
    levels: [
      'Here diagonals are neighbours too. Hold a square to see them.',
      'Here neighbours reach two squares in a straight line. Hold a square to see them.',
      'Here neighbours reach two squares in every direction. Hold a square to count them.',
    ],
    solved: 'Solved!',
  },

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
    clues: 'No guessing',
    cluesNote: 'A new goal shows just enough clues to be solved by reasoning. Changing this starts a new game.',
    warn: 'Warn me',
    warnNote:
      'Flags a losing move as you make it, and counts neighbours for you. The game is marked. Not on the journey.',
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
    cluesWithoutGoal: 'In this link, “clues” must be on or off, unless there is a “goal” too.',
    notClues: (squares: number): string =>
      `In this link, “clues” must be on, off, or ${squares} characters, each x, 0 to 9 or a to o.`,
    impossibleClue: (place: Place): string =>
      `In this link, “clues” gives ${within(place)} a count that its goal or its neighbours rule out.`,
    cluesLeadNowhere: 'In this link, the “clues” do not lead to the goal.',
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
  ideas: {
    nowOrNever:
      'A square’s dots show its need: how many open neighbours it must have when it is played. A circle means none. The framed 3 needs two and has just two. If either went first, it would fall short, so play it now.',
    onlyStart:
      'A square fits if it has as many open neighbours as it needs, or 4, 8 or 12 more. Open squares that hang together are a patch, and one of them must go first. Here only the middle fits: it needs none and has four.',
    saveForLast:
      'The framed square needs none and has fewer than four, so it goes after its open neighbours. Set it aside: its number is the move at which it will be played. It is then no longer open, and each neighbour needs one less. A circle turns into three dots. At the end, one tap plays all such squares.',
    clues:
      'With many neighbours, a 2 might need one, five or nine. A clue is the exact need. The framed square needs five and has five, so play it. A clue of 0 can always be set aside. No guessing, in the options, shows just enough clues.',
    onlyEnd:
      'One square of a patch must go last, and that one needs 0 open neighbours. Here only the framed square needs none. Set it aside, although it has more than four.',
    whatIf:
      'A square that needs none and has four goes either first or last. Suppose one, and follow what it forces for up to three steps. Here the numbered steps leave the crossed square stuck, so the other choice is right.',
  },
  levels: 'Levels 0 to 3',
  levelsText: 'The level decides which squares are neighbours. Tap the size at the top to change size or level.',
  stuck: 'When you are stuck',
  stuckText:
    'Tap Hint three times: for where to look, for why, and for the move. A wrong move or mark comes first. At a dead end the game names the move that lost it, and Warn me does so at once. Hints and warnings mark a game in the scores.',
  bookmarkText:
    'Set the bookmark, try an idea, and go back in one tap. That counts as one undo, and so does Retry, which empties the grid.',
  controls: 'Controls',
  controlList: [
    ['Touch, then lift', 'See the neighbours, then play. Slide off the grid to cancel.'],
    ['Swipe outside the grid', 'Left to undo, right to redo'],
    ['Set aside, then a square', 'Make a pencil mark, or rub it out'],
    ['Pinch', 'Zoom a large grid'],
    ['Arrows, Enter', 'Choose and play'],
  ] as Rows,
};

export const texts = { game, help };

export type Texts = typeof texts;
