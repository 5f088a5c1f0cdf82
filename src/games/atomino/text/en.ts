import type { Rows } from '../../../i18n/catalogue.ts';
import { pluralIn } from '../../../i18n/grammar.ts';
import type { Piece } from '../rules/board.ts';
import type { Technique } from '../rules/hint.ts';
import type { Guided } from '../rules/journey.ts';
import { ANY_SIZE, type Task } from '../rules/levels.ts';
import type { Slip } from '../rules/tally.ts';

const plural = pluralIn('en');
/** Every mode has a name, and a stored table may ask for any other. */
export type ModeNames = Record<'a' | 'b' | 'zen', string> & Record<string, string>;

const MODES: ModeNames = { a: 'Levels', b: 'Endless', zen: 'Zen' };

const moves = (count: number): string => `${count} ${plural(count, { one: 'move', other: 'moves' })}`;
const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${count} times`;
const seconds = (value: number): string => `${value.toLocaleString('en', { maximumFractionDigits: 1 })} s`;

const game = {
  credit: 'After Atomino, the 1990 game by Play Byte / Blue Byte, published by Psygnosis.',
  modeName: (mode: string): string => MODES[mode] ?? mode,
  moves,
  saved: (score: string, count: number): string => `${score} points, ${moves(count)}`,
  tableName: (table: string): string => MODES[table] ?? table,
  markName: (mark: string): string => mark,
  allowed: {
    deal: 'made of the digits 1 to 4, and J for a joker',
    password: 'the password of a level',
    withZen: 'used with mode=zen only',
    withLevels: 'used with mode=a only',
  },

  aboutLevels: (level: number, levels: number): string => `Against the clock · level ${level} of ${levels}`,
  aboutEndless: 'For points, faster and faster',
  aboutZen: 'No clock, with undo and hints',
  aboutExtra: 'Make one molecule of a full board',
  demo: 'Demo',
  aboutDemo: 'Watch the computer play',
  demoPlays: 'The computer is playing',
  stopDemo: 'Stop the demo',
  abort: 'End this game',
  reallyAbort: 'Really end it?',

  chapters: {
    edges: { name: 'Edges and corners', about: 'A 4 cannot be finished on an edge, nor a 3 in a corner.' },
    rotate: { name: 'Rotate', about: 'Rotate decides where a bond goes.' },
    pairs: { name: 'Spare pairs', about: 'Two full neighbours with no bond between them can each go one size up.' },
    chains: { name: 'Chains', about: 'You play the atom that you lift next, so choose it well.' },
    full: { name: 'A full board', about: '4s to the middle, 1s to the edge, and keep everything joined.' },
  },
  places: ['Carbon', 'Solution', 'Crystal', 'Furnace', 'Reactor', 'Stardust'],
  roundSize: (columns: number): string => `${columns} × ${columns + 1}`,
  round: (columns: number): string => `Extra Round, ${columns} × ${columns + 1}`,
  best: (figure: string): string => `Best: ${figure}`,
  level: (level: number): string => `Level ${level}`,
  password: 'Password',
  usePassword: 'Open',
  wrongPassword: 'No level has this password. Each one is shown as you reach its level.',
  passwordOf: (level: number, password: string): string =>
    `On another phone, the password ${password} opens level ${level}.`,
  music: 'Music',
  effects: 'Effects',
  colours: 'Atom colours',
  colourSets: { 1: 'Set 1', 2: 'Set 2' },

  figures: {
    score: 'Score',
    size: 'Min. size',
    left: 'To build',
    screws: 'Screws left',
    set: 'On board',
    extra: 'Extra at',
    moves: 'Moves',
    par: 'Par',
  },
  task({ kind, count, size }: Task): string {
    if (kind === 'pattern') return 'Fill the shape with one molecule';
    if (kind === 'screws') return `Remove the ${count} screwed atoms`;
    return size > ANY_SIZE ? `Build ${count} molecules of at least ${size} atoms` : `Build ${count} molecules`;
  },
  endlessTask: (size: number): string => `Clear the board with a molecule of ${size} for an Extra Round`,
  zenTask: 'Take your time',
  clearUp: 'Task done. Now clear the board!',
  extraRound: 'Extra Round',
  extraTask: 'Make one molecule of them all',
  closeIn: (par: number): string => `Close it in ${moves(par)}.`,
  journeyTask: 'Close all the atoms of a board into one molecule, with no clock.',
  roundTask: 'Exchange atoms until all of them close as one molecule.',
  split: 'A molecule closed without the other atoms.',
  spent: 'You have no atom left to play.',
  takeBack: 'Undo, and try another way.',
  closedIn: (count: number): string => `Closed in ${moves(count)}`,
  nextChapter: (name: string): string => `Next chapter: ${name}`,
  journeyDone: 'That was the last board. Now try it against the clock!',
  needs: {
    par: (par: number): string => `close it in ${moves(par)}`,
    calmPit: (atoms: number): string => `never let the pit hold ${atoms} atoms`,
    points: (points: number): string => `score ${points} points in this level`,
    pattern: 'fill it with no exchange or restart',
    screws: 'get all screwed atoms into one molecule',
  },
  largerRound: 'Larger board',
  newRound: 'New board',
  share: 'Share',
  cleared: 'Cleared!',
  won: 'Every level cleared!',
  lost: 'Game over',
  nextLevel: 'Next level',
  rotate: 'Rotate',
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart level',
  giveUp: 'Give up',
  sure: 'Sure?',
  tips: {
    aim: 'Touch to aim, slide to move, lift to place',
    rotate: 'To rotate, tap with a second finger or swipe beside the board',
    pit: 'The pit holds six atoms. A seventh ends the game.',
    joker: 'A joker bonds to every free hand beside it',
    dead: 'A crossed hand has no room to bond. Exchange that atom.',
  },

  board: 'Board',
  square: (row: number, column: number): string => `Row ${row}, column ${column}`,
  contents: { empty: 'empty', block: 'block', bubble: 'bubble' },
  atom: (valence: number, free: number): string => `valence ${valence}, ${free} free`,
  sides: { left: 'left', up: 'up', right: 'right', down: 'down' },
  bonded: (sides: string): string => `bonded ${sides}`,
  screwed: 'screwed down',
  piece: (piece: Piece): string => String(piece),
  pit: (pieces: string): string => `Pit, current atom first: ${pieces}`,
  current: (piece: string): string => `Current atom: ${piece}.`,
  molecule: (size: number): string => `Molecule of ${size} atoms.`,
  wouldBond: (sides: string): string => `Would bond ${sides}.`,
  next: (pieces: string): string => `Next: ${pieces}.`,
  points: (points: number): string => `${points} points.`,
  lifted: (valence: number): string => `Exchanged for a ${valence}.`,
  choice: (choice: number, choices: number): string => `Choice ${choice} of ${choices}.`,
  wouldComplete: (size: number): string => `Completes a molecule of ${size} atoms.`,
  rotated: (turns: number): string => `Rotation ${turns}.`,
  freeHands: (squares: string): string => `Free hands: ${squares || 'none'}.`,
  undone: 'Undone.',
  redone: 'Redone.',
  pitHolds: (count: number): string => `The pit holds ${count}.`,
  refused: 'The atom cannot go there.',
  growing: (size: number, worth: number): string => `Open molecule of ${size} atoms${worth ? `, worth ${worth}` : ''}.`,
  meetsTask: 'It meets the task.',
  deadHand: 'Has a hand that can never be closed here.',
  wouldBeDead: 'Could never be finished here.',
};

interface TechniqueText {
  name: string;
  /** Of the current atom, and the one that it would lift. */
  why(piece: string, lifted: number): string;
}

const techniques: Record<Technique, TechniqueText> = {
  room: {
    name: 'Give it room',
    why: (piece) => `A ${piece} needs ${piece} neighbours, so keep it off the lit squares.`,
  },
  rescue: {
    name: 'Off the edge',
    why: (_, lifted) => `The lit ${lifted} has too few neighbours to be finished, so it must move.`,
  },
  park: { name: 'Park it', why: (piece) => `The ${piece} can wait on the lit square until you lift it again.` },
  rotate: { name: 'Rotate', why: (piece) => `The ${piece} cannot take every neighbour, and it must take what is lit.` },
  pair: { name: 'Spare pair', why: () => 'The lit atoms are full but not bonded, so each can go one size up.' },
  chain: { name: 'Chain', why: () => 'On the lit squares, each atom that you lift replaces the next smaller one.' },
  hold: {
    name: 'Choose what you hold',
    why: (_, lifted) => `Both lit exchanges close the same hand, but you need the ${lifted} next.`,
  },
  inward: { name: '4s to the middle', why: () => 'The lit square has the four neighbours that a 4 needs.' },
  outward: {
    name: '1s to the edge',
    why: (_, lifted) => `A 1 needs just one neighbour, and on the lit square it frees a ${lifted}.`,
  },
  join: { name: 'Keep it joined', why: (piece) => `With the ${piece} beside the lit atoms, separate parts join up.` },
  sizeUp: {
    name: 'One size up',
    why: (piece, lifted) => `A ${piece} in place of a full ${lifted} has a hand for the lit atom.`,
  },
  sizeDown: {
    name: 'Size down',
    why: (piece, lifted) => `The lit ${lifted} has hands to spare. A ${piece} in its place leaves fewer free.`,
  },
  fetch: { name: 'Fetch an atom', why: (_, lifted) => `You need the lit ${lifted} for your next move.` },
  grow: { name: 'Take a hand', why: (piece) => `The ${piece} can bond to what is lit, and the molecule grows.` },
  ahead: { name: 'Build ahead', why: (piece) => `The ${piece} can wait on the lit square for the atoms to come.` },
  close: {
    name: 'Close it',
    why: (piece) => `With the ${piece} in the right place, the lit molecule has no free hand.`,
  },
};

/** A sentence for each move of each guided board. */
const guides: Record<Guided, string[]> = {
  1: [
    'A 4 has four hands, so it needs four neighbours. Put it on the marked square.',
    'Each spark is a free hand. Give one of them this 1.',
    'Close the last free hand, and the molecule is complete.',
  ],
  3: [
    'A 3 in a corner can never be finished. Play your 1 on it to exchange the two.',
    'Now you hold the 3. Put it where it has three neighbours.',
  ],
  6: [
    'The first 4 has a place in the middle.',
    'The second 4 has no place, but you must play it. Park it on the edge.',
    'Exchange the parked 4 for your 1. An atom left in your hand does no harm.',
  ],
  9: ['This 1 could take either neighbour. It must take the 4.', 'The 2 joins the last two free hands.'],
  17: [
    'The lit atoms are full, but not bonded to each other. Exchange the 3 for your 4.',
    'Take the 2 one size up too, and the pair bonds.',
    'Your 4 is used up, and the 2 fits the gap.',
  ],
  25: [
    'Start a chain: your 4 replaces a 3.',
    'The lifted 3 replaces a 2, and closes a hand.',
    'The lifted 2 replaces a 1, and closes the last.',
  ],
  28: [
    'Both lit exchanges close a hand of the 3. One leaves you a 3, the other a 1. Take the 1.',
    'A 1 is just what the last hand needs.',
  ],
  33: ['On a full board every move is an exchange. Your 4 belongs in the middle.', 'The lifted 1 belongs on the edge.'],
};

const slips: Record<Slip | 'exchanges', (count: number) => string> = {
  cramped: (count) => `On ${moves(count)}, you put an atom where it could never be finished.`,
  misfit: (count) => `On ${moves(count)}, your atom had more or fewer hands than its square had neighbours.`,
  unrotated: (count) => `On ${moves(count)}, Rotate would have joined two parts that stayed apart.`,
  unpaired: (count) => `On ${moves(count)}, you added free hands when a spare pair could have used up your 3 or 4.`,
  unexchanged: (count) => `On ${moves(count)}, you added an atom when an exchange would have closed a hand.`,
  exchanges: (count) => `You made ${count} exchanges, and an exchange takes no atom from the pit.`,
  small: (count) => `You lost ${count} atoms in molecules that were too small to count.`,
};

const coach = {
  hint: 'Hint',
  lookAtRow: (row: number): string => `Look at row ${row}.`,
  lookBack: (count: number): string => `Look at what your last ${count > 1 ? moves(count) : 'move'} changed.`,
  goBack: 'Go back',
  noWayOn: (count: number): string => `No way to finish was found from here. Go back ${moves(count)}.`,
  lit: (squares: string): string => `Lit: ${squares || 'nothing'}.`,
  place: (piece: string): string => `Put the ${piece} on the marked square.`,
  exchange: (piece: string, lifted: number): string => `Exchange the marked ${lifted} for your ${piece}.`,
  rotateFirst: (presses: number): string => `First press Rotate ${times(presses)}.`,
  techniques,
  guides,
  slips,
  pace: (move: number, drop: number): string =>
    `You took ${seconds(move)} a move, but an atom dropped every ${seconds(drop)}.`,
  practise: (chapter: string): string => `Practise: ${chapter}`,
};

const help = {
  topics: {
    bonds: {
      title: 'Atoms and bonds',
      lines: [
        'An atom has one to four hands. Where you place it, it bonds to the neighbours above, below, left and right that have a hand free. Free hands circle it as sparks.',
        'A group with no free hand is a complete molecule. It vanishes and scores the square of its size. A label such as 5/8 → 25 gives its size, the size that the task needs, and its worth. A tick shows that it meets the task.',
        'You always play the oldest atom in the pit. The pit holds six, and a seventh ends the game.',
      ],
    },
    rotate: {
      title: 'Aiming and rotating',
      lines: [
        'Touch a square to see the bonds that the atom would make. Slide to move, lift to place, or lift off the board to cancel.',
        'If there are more willing neighbours than hands, Rotate changes which are taken. A swipe beside the board does the same, as does a tap with a second finger.',
      ],
    },
    exchange: {
      title: 'Exchange and joker',
      lines: [
        'Placing onto an atom swaps the two, and you play the lifted one next. A cross marks each bond that would break.',
        'A joker bonds to every neighbour with a free hand. With no such neighbour it vanishes.',
      ],
    },
    levels: {
      title: 'Levels',
      lines: [
        'A level ends when its task is done and the board is empty. Once the task is done, molecules score nothing more.',
        'Nothing can be placed on a block or a bubble. Bubbles outline a shape for one molecule to fill: give each atom a square with as many neighbours as it has hands.',
        'Screwed atoms cannot be exchanged. Get all of them into one molecule for 100 points each.',
      ],
    },
    endless: {
      title: 'Endless and Zen',
      lines: [
        'Endless has no task: each atom placed scores 10, and they drop ever faster. Zen scores the same, with no clock, the next three atoms on show, undo and hints.',
      ],
    },
    extra: {
      title: 'Extra Round',
      lines: [
        'A large molecule that leaves the board empty earns an Extra Round: “Extra at” says how large. You have two seconds to accept it.',
        'The board fills with atoms, and the pit stands still. Exchange them until a molecule is complete: it scores double and ends the round, and the other atoms stay. One molecule of all of them is always possible.',
      ],
    },
    journey: {
      title: 'The journey, and Extra Round on its own',
      lines: [
        'Close every atom on the board into one molecule. Undo is free. The second star is for using no hint, and the third for keeping to par.',
        'The pictures below are boards of the journey, move by move. The small atom is the one to be played.',
      ],
    },
    edges: {
      title: 'Edges and corners',
      lines: [
        'A 4 cannot be finished on an edge, nor a 3 in a corner: a cross marks the hand that has no room. But an edge can park an atom until you lift it again.',
      ],
    },
    rotating: {
      title: 'Rotate',
      lines: [
        'Rotate decides where a bond goes. Here the 1 would close a pair on the left. After one press it takes the 4.',
      ],
    },
    pairs: {
      title: 'Spare pairs',
      lines: [
        'Two neighbours that are full, but not bonded to each other, can each be exchanged for the next size up. Then they bond. That is how to use up 4s.',
      ],
    },
    chains: {
      title: 'Chains',
      lines: ['An atom that you lift can replace the next smaller one: a 4 for a 3, that 3 for a 2, that 2 for a 1.'],
    },
    holding: {
      title: 'Choose what you hold',
      lines: [
        'To close a hand, make its atom one size smaller, or a full neighbour one size larger. Choose by the atom that you want to be left holding.',
      ],
    },
    full: {
      title: 'A full board',
      lines: [
        'Move 4s to the middle and 1s to the edge. Keep everything joined, and never close a small molecule by mistake: white rings warn of it as you aim.',
      ],
    },
  },
  figuresTitle: 'The status line',
  figures: [
    ['Min. size', 'The smallest molecule that counts'],
    ['To build', 'The molecules that the task still needs'],
    ['On board', 'The atoms on the board'],
    ['Extra at', 'The size that earns an Extra Round'],
    ['Par', 'The moves that earn the third star'],
  ] as Rows,
  controlsTitle: 'Controls',
  controls: [
    ['Touch, slide, lift', 'Aim, then place'],
    ['Second finger, or swipe beside the board', 'Rotate'],
    ['Arrows, Enter', 'Aim, place'],
  ] as Rows,
  keys: { rotate: 'Rotate', acceptExtra: 'Accept an Extra Round', undo: 'Undo', redo: 'Redo', hint: 'Hint' },
};

export const texts = { game, coach, help };

export type Texts = typeof texts;
