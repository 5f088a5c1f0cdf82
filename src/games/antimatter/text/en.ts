import type { Rows } from '../../../i18n/catalogue.ts';
import { pluralIn } from '../../../i18n/grammar.ts';

const plural = pluralIn('en');

const game = {
  credit: 'After Adam Levin-Delson’s Amiga game (1988–1995), itself after Eric Solomon’s board game Black Box.',
  saved: {
    size: (size: number): string => `${size} × ${size}`,
    name: (size: number, atoms: number): string => `${size} × ${size}, ${atoms} atoms`,
    placed: (atoms: number): string => `${atoms} ${plural(atoms, { one: 'atom', other: 'atoms' })} placed`,
    progress: (rays: number, guesses: number): string =>
      `${rays} ${plural(rays, { one: 'ray', other: 'rays' })}, ${guesses} ${plural(guesses, { one: 'guess', other: 'guesses' })}`,
  },
  tableName: (table: string): string => table.replace(/(\d+)-(\d+)/, '$1 × $1, $2 atoms'),
  markName: (mark: string): string => ({ hinted: 'with hints', unsolved: 'not solved' })[mark] ?? 'shared puzzle',

  chamber: 'Chamber',
  atoms: 'Atoms',
  fair: 'Fair boards',
  fairNote: 'Each board is proved to have only one answer.',
  optionsNote: 'These are for new games, and a change starts one.',

  score: 'Score',
  rays: 'Rays',
  guesses: 'Guesses',
  tools: { guess: 'Guess', empty: 'Empty' },
  toolsName: 'What a touch marks',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  zoom: 'Zoom',
  more: 'More',
  setAll: 'Set all',
  clearAll: 'Clear all',
  reveal: 'How did I do?',
  early: {
    title: 'Show the answer?',
    why: (guesses: number, atoms: number): string =>
      `You have marked ${guesses} of ${atoms} atoms. This ends the game, and each atom missed costs points.`,
    stay: 'Keep playing',
    reveal: 'Show the answer',
  },
  newGame: 'New game',
  share: 'Share puzzle',
  lesson: 'Lesson',
  setPuzzle: 'Set a puzzle',
  smaller: 'Smaller',
  larger: 'Larger',
  leave: 'Back to the game',

  sides: { top: 'Top', right: 'Right', bottom: 'Bottom', left: 'Left' },
  square: (row: number, column: number): string => `Row ${row}, column ${column}`,
  outcomes: { absorbed: 'absorbed', reflected: 'reflected', exited: 'exits' },
  exitsAt: (entrance: string): string => `exits at ${entrance}`,
  contents: {
    guess: 'guess',
    empty: 'empty',
    none: 'cleared',
    atom: 'atom',
    found: 'atom found',
    missed: 'atom missed',
    wrong: 'wrong guess',
  },
  manySquares: (count: number): string => `${count} squares`,
  undone: 'Undone',
  redone: 'Redone',

  tooMany: (atoms: number): string =>
    `There are only ${atoms} atoms. Keep at most ${atoms} guesses to see how you did.`,
  placeAtoms: (least: number, most: number): string =>
    `Place ${least} to ${most} atoms, and touch the edge to try a ray. The link does not show where they are.`,
  firstRun: {
    fire: 'Touch the edge to aim, and lift to fire. Slide away to cancel.',
    guess: 'Touch a square where you think an atom is.',
    paint: 'Drag over squares to note that they are empty.',
    press: 'Hold a square to make the other mark.',
    pinch: 'Two fingers zoom and move the board.',
  },

  hints: {
    contradiction: (ray: string): string => `Your guesses cannot give this ray. ${ray}.`,
    empty: (square: string, others: number): string =>
      others === 0 ? `${square} must be empty.` : `${square} must be empty, and so must ${others} more.`,
    atom: (square: string): string => `${square} must hold an atom.`,
    fire: (entrance: string): string => `A ray from ${entrance} is worth firing.`,
    choice: (square: string): string => `Several layouts fit every ray, and any counts. Try ${square}.`,
    surplus: (square: string): string => `Several layouts fit every ray. For one of them, clear ${square}.`,
    done: 'Your guesses fit, and no ray could say otherwise.',
  },
  doIt: 'Do it',

  allFound: 'Every atom found!',
  someFound: (found: number, atoms: number): string => `${found} of ${atoms} atoms found`,
  tallies: { found: 'found', missed: 'missed', wrong: 'wrong' },
  sum: (markers: number, penalty: number): string =>
    penalty > 0 ? `Score ${markers + penalty}: ${markers} for markers, ${penalty} for misses` : `Score ${markers}`,
  place: (place: number): string => (place === 1 ? 'a new best' : `place ${place}`),
  twin: 'Your layout differs from the hidden one (the atoms with orbits), but gives the same result at every entrance, so it counts.',
  study: 'Touch any entrance to see its ray’s path.',

  lessons: {
    straight: [
      'Atoms hide in the chamber, but here you can see them. Fire from the lit entrance.',
      'A ray that meets nothing goes straight through. Both its ends get the same number.',
    ],
    absorbed: ['Now fire straight at the atom.', 'The atom absorbs the ray. That leaves one black marker.'],
    turned: ['This ray will pass close to the atom.', 'It turns away, one square before it would pass the atom.'],
    twice: ['Where will this one come out?', 'A ray turns as often as it must, even back to its own side.'],
    between: ['Aim between the two atoms.', 'It cannot turn either way, so it comes back: one white marker.'],
    edge: [
      'This atom lies right beside the entrance’s first square.',
      'The ray is reflected before it gets in: a white marker again.',
    ],
    hidden: [
      'One atom is hidden. Fire rays, then mark its square.',
      'That is all. The fewer markers you need, the better.',
    ],
  },
  lessonMissed: 'It was on the square marked “!”. Touch the edge to see why.',

  badLink: {
    form: 'In this link, “layout” must list atoms as x.y, joined by hyphens, such as 1.3-4.5-6.0.',
    outside: (place: string, size: number): string =>
      `In this link, “layout” has an atom at ${place}, outside the chamber: x and y run from 0 to ${size - 1}.`,
    repeated: (place: string): string =>
      `In this link, “layout” repeats the atom at ${place}. A square holds only one.`,
    count: (least: number, most: number): string => `In this link, “layout” must have ${least} to ${most} atoms.`,
    otherCount: (said: number, placed: number): string =>
      `In this link, “atoms” is ${said}, but the board has ${placed}. Make it ${placed}, or leave it out.`,
    twoBoards: 'This link has both “layout” and “puzzle”. It may have only one of them.',
    damaged: 'In this link, “puzzle” is cut off or mistyped, or belongs to another “size”. Ask for the whole link.',
  },
};

const help = {
  rays: 'Fire rays',
  raysText:
    'Atoms are hidden in the chamber. Fire rays in from the edge, and work out from what becomes of them where the atoms are. A ray goes straight until an atom lies ahead of it, or diagonally ahead: then it turns away by a right angle.',
  markers: [
    ['Black marker', 'Absorbed: the ray ran straight into an atom.'],
    ['White marker', 'Reflected: it came back from between two atoms, or an atom lies beside its first square.'],
    ['Two with one number', 'It went in at one and came out at the other. Touch either to see its partner.'],
  ] as Rows,
  marks: 'Mark what you know',
  marksText:
    'The Guess and Empty switch says what a touch on a square marks: an atom, or a note that there is none. Marks are free and can be undone; rays cannot. Set all fills the chamber with guesses, if you would rather rule squares out.',
  score: 'Score low',
  scoreText:
    'Each marker costs 1 point, so a ray that exits costs 2. Each atom that you miss costs 5. “How did I do?” ends the game, and takes at most as many guesses as there are atoms. Atoms found are chequered, atoms missed bear a “!”, and wrong guesses a cross.',
  hintText: 'A hint knows only the rays that you have fired. It costs no points, but your score is marked.',
  tips: 'Tips',
  tipList: [
    'Start small: 6 × 6 with 3 atoms, or the lesson in the menu.',
    'To learn, fire every ray and study the answer. After the reveal, each entrance shows its path.',
    'A ray turns one square early: the atom is diagonally beyond the corner.',
    'Some layouts cannot be told apart by any ray. Fair boards leave them out; otherwise each of them counts as right.',
    'Set a puzzle, in the menu, lets you hide atoms for a friend.',
  ],
  controls: 'Controls',
  controlList: [
    ['Touch, slide, lift', 'Aim, then fire or guess. Lift elsewhere to cancel.'],
    ['Drag', 'Paint notes, with the switch on Empty'],
    ['Hold or right click', 'Make the other mark, where squares are large enough to hold'],
    ['Two fingers or wheel', 'Zoom'],
    ['Arrows, then Enter or Space', 'Move, then fire or mark'],
  ] as Rows,
  keys: {
    other: 'Make the other mark',
    tool: 'Switch between Guess and Empty',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    zoom: 'Zoom',
  },
};

export const texts = { game, help };

export type Texts = typeof texts;
