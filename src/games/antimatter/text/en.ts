import type { Rows } from '../../../i18n/catalogue.ts';
import { pluralIn } from '../../../i18n/grammar.ts';
import type { Grade } from '../rules/techniques.ts';

const plural = pluralIn('en');

const grades = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
const deduceAt = (grade: string): string => `Deduce: ${grade}`;

/** The keys of `scripts`, `openings` and `tips` are boards. */
const journey = {
  about:
    'One star for finishing, two without a hint, three if you also keep to the board’s limit on taking guesses back.',
  takeBacks: (most: number): string =>
    most === 0
      ? 'never take a guess back'
      : `take back at most ${most} ${plural(most, { one: 'guess', other: 'guesses' })}`,
  goal: (rule: string, taken: number): string =>
    `For three stars: no hints, and ${rule}${taken > 0 ? ` (${taken} so far)` : ''}.`,
  ideas: {
    lastAtom: 'One atom is hidden. Find the square that explains every marker.',
    route: 'Find a ray that can reach its marker in only one way.',
    entrance: 'Cross out the squares in front of the markers. That leaves fewer routes.',
    trace: 'Follow each ray for as long as its path is certain.',
    whatIf: 'Imagine an atom on a square. If a ray then goes wrong, the square is empty.',
    chain: 'Imagine an atom. If it needs a second one, check that both fit every ray.',
  },
  /** A line for each number of rays fired. */
  scripts: {
    1: [
      'One atom is hidden in this chamber. Touch the lit entrance to fire a ray.',
      'The ray met nothing, and came out opposite. Both its ends are marked 1. Fire the next.',
      'A black marker: this ray ran straight into the atom. Fire once more.',
      'Black again. The atom is in line with both black markers. Touch that square.',
    ],
    2: [
      'One atom is in sight, and one is hidden. Fire a ray past the one in sight.',
      'A ray never passes right beside an atom: it turns away, one square early. Fire the next.',
      'Ray 2 turned too. Find its bend. The atom is diagonally outside the bend: touch that square.',
    ],
    3: [
      'This atom lies on the edge. Fire right beside it.',
      'A white marker: the atom reflected the ray before it got in. Fire the next.',
      'White again, so an atom may lie left or right of this entrance. Fire once more.',
      'One square on the edge explains both white markers at the bottom. Touch it.',
    ],
    4: [
      'Fire between the two atoms.',
      'The ray cannot turn either way, so it comes back. That is a white marker too. Fire the next.',
      'Straight through: no atom is on its path, or beside it. Fire once more.',
      'The ray on the right came back, so it met two atoms. You can see one. Touch the other.',
    ],
  } as Record<number, string[]>,
  openings: {
    9: 'Now two atoms are hidden. With so few, a ray often has only one way to reach its marker.',
    17: 'Markers also tell where no atom is. With those squares ruled out, other rays have fewer routes.',
    25: 'A ray flies straight between empty squares. Follow it, and you can rule out more.',
    29: 'Follow a ray as if the unmarked squares were empty. If it goes wrong, ask what could change that.',
    33: 'When nothing is certain, imagine an atom. Set the bookmark to try it out and come back.',
    41: 'An atom that you imagine may need a second one. If the two spoil a ray, the first was wrong.',
  } as Record<number, string>,
  tips: {
    5: 'These rays are already fired. Touch a marker to see where its ray would go with only the atoms in sight.',
    6: 'Try each ray. The hidden atom lies beside the path of one that goes wrong.',
    7: 'A ray takes the same path from either end. Try it from both.',
    11: 'Switch to Empty to note the squares that a route rules out.',
    13: 'A ray that goes straight through rules out its own line, and usually the lines on both sides.',
  } as Record<number, string>,
  markAtoms: (count: number): string => `Mark the lit ${plural(count, { one: 'square', other: 'squares' })}.`,
  markEmpty: (count: number): string => `Cross out the lit ${plural(count, { one: 'square', other: 'squares' })}.`,
  fits: 'Your guesses explain every ray. Now press “How did I do?”',
  misfits: 'A ray misses its marker with this guess. Touch the guess to take it back.',
};

const game = {
  credit: 'After Adam Levin-Delson’s Amiga game (1988–1995), itself after Eric Solomon’s board game Black Box.',
  saved: {
    size: (size: number): string => `${size} × ${size}`,
    name: (size: number, atoms: number): string => `${size} × ${size}, ${atoms} atoms`,
    placed: (atoms: number): string => `${atoms} ${plural(atoms, { one: 'atom', other: 'atoms' })} placed`,
    progress: (rays: number, guesses: number): string =>
      `${rays} ${plural(rays, { one: 'ray', other: 'rays' })}, ${guesses} ${plural(guesses, { one: 'guess', other: 'guesses' })}`,
  },
  tableName(table: string): string {
    const [size, atoms, grade] = table.split('-');
    const name = `${size} × ${size}, ${atoms} atoms`;
    return grade ? `${deduceAt(grades[grade as Grade])} · ${name}` : name;
  },
  markName: (mark: string): string => ({ hinted: 'with hints', unsolved: 'not solved' })[mark] ?? 'shared puzzle',

  chamber: 'Chamber',
  atoms: 'Atoms',
  fair: 'Fair boards',
  fairNote: 'Each board is proved to have only one answer.',
  optionsNote: 'Changing any of these starts a new game.',

  deduce: 'Deduce',
  deduceAt,
  deduceNote: 'The rays are already fired, and only one layout fits.',
  grade: 'Grade',
  grades,
  about: {
    main: 'Fire your own rays, as few as you can',
    easy: 'The rays are given, with some to spare',
    medium: 'Just enough rays are given',
    hard: 'You will have to try out atoms',
    setting: 'Hide atoms for a friend',
  },
  journey,

  score: 'Score',
  par: 'Par',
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
    try: 'Touch a marker to try its ray on your guesses. That is free.',
    press: 'Hold a square to make the other mark.',
    pinch: 'Two fingers zoom and move the board.',
  },

  trial: {
    name: 'Try a ray',
    exits: (entrance: string): string => `With your guesses it exits at ${entrance}.`,
    absorbed: 'With your guesses it is absorbed.',
    reflected: 'With your guesses it is reflected.',
    agrees: 'Its marker agrees.',
    differs: 'Its marker disagrees.',
    tick: 'Tick off',
    untick: 'Untick',
    ticked: 'ticked off',
    unticked: 'tick removed',
  },
  bookmark: {
    bookmarked: 'Bookmark set.',
    returned: 'Back at the bookmark.',
    kept: 'Marks kept, bookmark removed.',
  },

  techniques: {
    count: 'Count',
    lastAtom: 'Last atom',
    entrance: 'Entrance',
    trace: 'Trace',
    remedy: 'Only remedy',
    route: 'Only route',
    whatIf: 'What if',
    chain: 'Short chain',
  },
  reasons: {
    count: 'As many squares are left as atoms, so each holds one.',
    lastAtom: 'One atom is left, and only one square explains every lit marker.',
    entrance: 'The square in front of a white or numbered marker is empty. At a numbered one, so is each beside it.',
    trace: 'The path is certain this far. An atom on a lit square would not fit the marker.',
    remedy: 'This ray would miss its marker. Only an atom on the lit square can fix that.',
    route: 'Any other path to this marker is blocked, or needs more atoms than are left.',
    whatIf: 'With an atom on A, this ray could not reach its marker.',
    chain: 'An atom on A would need one on B. Then the dashed ray would miss its marker.',
  },
  where: {
    markers: (count: number): string => `Look at the lit ${plural(count, { one: 'marker', other: 'markers' })}.`,
    squares: 'Count the squares that are left.',
    mistake: 'One of your marks is wrong. Check them against what is lit.',
    search: 'No technique applies here, but a search has found something.',
    fire: 'No technique applies yet. Look at the lit entrance.',
  },
  why: {
    allFound: 'Every atom is found, so the other squares are empty.',
    wrongGuess: 'With the lit guess, this ray has no way to its marker.',
    wrongNote: 'If the lit square is empty, this ray has no way to its marker.',
    together: 'No single ray shows it, but together they rule out the lit mark.',
    contradiction: 'With your guesses, this ray has no way to its marker.',
    search: 'All the layouts that fit your rays agree on what is lit.',
    twins: 'Several layouts fit every ray, and any of them counts.',
    fire: 'A ray from here is worth firing: it should tell you the most.',
    done: 'Your guesses fit, and no ray could say otherwise.',
  },
  moves: {
    atom: (square: string): string => `${square} holds an atom.`,
    atoms: (count: number): string => `${count} squares hold an atom.`,
    empty: (square: string): string => `${square} is empty.`,
    empties: (count: number): string => `${count} squares are empty.`,
    choice: (square: string): string => `${square} holds an atom in one of them.`,
    cleared: (square: string): string => `${square} has been cleared.`,
    contradiction: 'Take back a guess on or beside the dashed path.',
    fire: (entrance: string): string => `Fire from ${entrance}.`,
  },
  lit: (names: string, others: number): string =>
    others > 0 ? `Lit: ${names}; and ${others} more.` : `Lit: ${names}.`,
  doIt: 'Do it',

  allFound: 'Every atom found!',
  someFound: (found: number, atoms: number): string => `${found} of ${atoms} atoms found`,
  tallies: { found: 'found', missed: 'missed', wrong: 'wrong' },
  sum: (markers: number, penalty: number): string =>
    penalty > 0 ? `Score ${markers + penalty}: ${markers} for markers, ${penalty} for misses` : `Score ${markers}`,
  againstPar: (par: number, over: number): string =>
    over === 0 ? `on par (${par})` : `${Math.abs(over)} ${over > 0 ? 'over' : 'under'} par (${par})`,
  place: (place: number): string => (place === 1 ? 'a new best' : `place ${place}`),
  twin: 'Your layout differs from the hidden one (the atoms with orbits), but gives the same result at every entrance, so it counts.',
  study: 'Touch any entrance to see its ray’s path.',

  badLink: {
    form: 'In this link, “layout” must list atoms as x.y, joined by hyphens, such as 1.3-4.5-6.0.',
    outside: (place: string, size: number): string =>
      `In this link, “layout” has an atom at ${place}, outside the chamber: x and y run from 0 to ${size - 1}.`,
    repeated: (place: string): string =>
      `In this link, “layout” repeats the atom at ${place}. A square holds only one.`,
    count: (least: number, most: number): string => `In this link, “layout” must have ${least} to ${most} atoms.`,
    otherCount: (said: number, placed: number): string =>
      `In this link, “atoms” is ${said}, but the board has ${placed}. Make it ${placed}, or leave it out.`,
    deduceWithBoard: 'In this link, “mode” is deduce, which takes a “seed” and no “layout” or “puzzle”.',
    twoBoards: 'This link has both “layout” and “puzzle”. It may have only one of them.',
    damaged: 'In this link, “puzzle” is cut off or mistyped, or belongs to another “size”. Ask for the whole link.',
  },
};

const help = {
  rays: 'Fire rays',
  raysText:
    'Atoms are hidden in the chamber. Fire rays in from the edge, and work out from what becomes of them where the atoms are. A ray goes straight until it runs into an atom, or has one diagonally ahead: from that one it turns away by a right angle.',
  markers: [
    ['Black marker', 'Absorbed: the ray ran straight into an atom.'],
    ['White marker', 'Reflected: it came back from between two atoms, or an atom lies beside its first square.'],
    ['Two with one number', 'It went in at one and came out at the other. Touch either to see its partner.'],
  ] as Rows,
  marks: 'Mark what you know',
  marksText:
    'The Guess and Empty switch says what a touch on a square marks: an atom, or a note that there is none. Marks are free and can be undone; rays cannot. Set all fills the chamber with guesses, if you would rather rule squares out.',
  trialText:
    'Touch a marker to see the path that your guesses would give its ray. A path that disagrees with the marker is dashed. This is free, and knows nothing of the hidden atoms. Tick a ray off once you have explained it.',
  bookmarkText:
    'To try out an idea, set the bookmark first. Go back restores the marks that you had then, as often as you like.',
  score: 'Score low',
  scoreText:
    'Each marker costs 1 point, so a ray that exits costs 2. Each atom that you miss costs 5. Par is a good score for that size and number of atoms. “How did I do?” ends the game, and takes at most as many guesses as there are atoms. Atoms found are chequered, atoms missed bear a “!”, and wrong guesses a cross.',
  hints: 'Hints and techniques',
  hintText:
    'A hint comes in three taps: where to look, why, and the move. It knows only the markers, and uses the easiest of these techniques. It costs no points, but your score is marked.',
  worked: {
    count: 'Two atoms are left, and all but two squares are ruled out. So those two hold the atoms.',
    lastAtom:
      'With one atom left, find the square that explains every marker. Here both rays were absorbed, so it is where they cross.',
    entrance:
      'A ray with a number got in, so the three squares at each of its ends are empty. A white marker rules out only the square ahead, and a black one nothing.',
    trace:
      'Follow a ray for as long as the squares beside it are known. This one was not absorbed, so the square ahead of it is empty too.',
    remedy:
      'Follow a ray as if every unmarked square were empty. This one would miss its marker, and it passes only one unmarked square. An atom must be there.',
    route:
      'Two atoms are left, and they can take this ray to its marker in just one way: by a single turn. An atom lies beyond the corner, and the squares on and beside the path are empty.',
    whatIf:
      'Suppose an atom on A. It would turn the ray out at the wrong place, and nothing could stop that. So A is empty.',
    chain:
      'Two atoms are left. With one on A, ray 1 would need the other on B. Then nothing could absorb the dashed ray. So A is empty.',
  },
  tips: 'Tips',
  tipList: [
    'Start small: 6 × 6 with 3 atoms, or the journey, under Ways to play.',
    'To learn, fire every ray and study the answer. After the reveal, each entrance shows its path.',
    'A ray turns one square early: the atom is diagonally beyond the corner.',
    'Some layouts cannot be told apart by any ray. Fair boards leave them out; otherwise each of them counts as right.',
    'Set a puzzle, in the menu, lets you hide atoms for a friend.',
  ],
  controls: 'Controls',
  controlList: [
    ['Touch, slide, lift', 'Aim, then fire or guess. Lift elsewhere to cancel.'],
    ['Drag', 'Paint notes, with the switch on Empty'],
    ['Hold or right click', 'Make the other mark, or tick off a marker, where squares are large enough to hold'],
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
    bookmark: 'Set the bookmark, or go back to it',
  },
};

export const texts = { game, help };

export type Texts = typeof texts;
