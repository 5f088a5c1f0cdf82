import type { Rows } from '../../../i18n/catalogue.ts';
import { pluralIn } from '../../../i18n/grammar.ts';
import type { Piece } from '../rules/board.ts';
import { ANY_SIZE, type Task } from '../rules/levels.ts';

const plural = pluralIn('en');
/** Every mode has a name, and a stored table may ask for any other. */
export type ModeNames = Record<'a' | 'b' | 'zen' | 'lesson', string> & Record<string, string>;

const MODES: ModeNames = { a: 'Levels', b: 'Endless', zen: 'Zen', lesson: 'Lesson' };

const game = {
  credit: 'After Atomino, the 1990 game by Play Byte / Blue Byte, published by Psygnosis.',
  modeName: (mode: string): string => MODES[mode] ?? mode,
  saved: (score: string, moves: number): string =>
    `${score} points, ${moves} ${plural(moves, { one: 'move', other: 'moves' })}`,
  tableName: (table: string): string => `Mode ${table.toUpperCase()}: ${MODES[table] ?? table}`,
  markName: (mark: string): string => mark,
  allowed: {
    deal: 'made of the digits 1 to 4, and J for a joker',
    password: 'the password of a level',
    withZen: 'used with mode=zen only',
    withLevels: 'used with mode=a only',
  },

  motto: 'Build molecules against the clock',
  aboutLevels: (level: number, levels: number): string => `Mode A · level ${level} of ${levels}`,
  aboutEndless: 'Mode B · faster and faster',
  aboutZen: 'No clock, and undo',
  demo: 'Demo',
  demoPlays: 'The computer is playing',
  stopDemo: 'Stop the demo',
  titleScreen: 'Title screen',
  abort: 'End this game',
  reallyAbort: 'Really end it?',

  chooseLevel: 'Choose level',
  level: (level: number): string => `Level ${level}`,
  password: 'Password',
  usePassword: 'Open',
  wrongPassword: 'No level has this password. Each one is shown as you reach its level.',
  levelOpened: (level: number): string => `Level ${level} is open.`,
  passwordOf: (level: number, password: string): string =>
    `On another phone, the password ${password} opens level ${level}.`,
  music: 'Music',
  effects: 'Effects',
  colours: 'Atom colours',
  colourSets: { 1: 'Set 1', 2: 'Set 2' },
  mode: 'Mode',
  modes: { a: 'A: Levels', b: 'B: Endless', zen: 'Zen' },
  modeNote: 'Another mode or level starts a new game.',

  figures: { score: 'Score', size: 'Size', left: 'Left', set: 'Set', extra: 'Extr' },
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
  aimHint: 'Touch to aim, slide to move, lift to place',
  rotateHint: 'To rotate, tap with a second finger or swipe beside the board',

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

  lesson: [
    'An atom’s number is how many hands it has. Put this 1 on the marked square.',
    'The star is a free hand. Put the next 1 beside it: with no hand free, the molecule is complete.',
    'Larger molecules score far more. Begin one with this 2.',
    'Atoms bond only where they touch. Put this 2 a square apart.',
    'A 1 can take only one neighbour. Press Rotate once and place it: it now bonds to the right.',
    'Placing onto an atom exchanges the two. Swap this 2 for the 1, and the chain is joined.',
    'The lifted 1 is now your atom. Close the left end with it.',
    'A joker bonds to every free hand beside it. Finish the molecule.',
    'In modes A and B, atoms keep dropping into the pit. It holds six: a seventh ends the game.',
  ],
};

const help = {
  topics: {
    bonds: {
      title: 'Atoms and bonds',
      lines: [
        'An atom has one to four hands. Where you place it, it bonds to the neighbours above, below, left and right that have a hand free. Free hands circle it as stars.',
        'A group with no free hand is a complete molecule. It vanishes and scores the square of its size.',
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
      title: 'Mode A: levels',
      lines: [
        'A level ends when its task is done and the board is empty. Once the task is done, molecules score nothing more.',
        'Nothing can be placed on a block or a bubble. Bubbles outline a shape for one molecule to fill: give each atom a square with as many neighbours as it has hands.',
        'Screwed atoms cannot be exchanged. Get all of them into one molecule for 100 points each.',
      ],
    },
    endless: {
      title: 'Mode B and Zen',
      lines: [
        'Mode B has no task: each atom placed scores 10, and they drop ever faster. Zen scores the same, with no clock, the next three atoms on show, and undo.',
      ],
    },
    extra: {
      title: 'Extra Round',
      lines: [
        'A molecule of at least EXTR atoms that leaves the board empty earns an Extra Round. You have two seconds to accept it.',
        'The board fills with atoms, and the pit stands still. Exchange them until a molecule is complete: it scores double and ends the round, and the other atoms stay. One molecule of all of them is always possible.',
      ],
    },
    tips: {
      title: 'Tips',
      lines: [
        'A 4 on the border or a 3 in a corner can never be satisfied, though the border is a fair place to park a 4.',
        'Swap a satisfied atom for a higher one to open a hand, and an open one for a lower one to close it.',
        'In an Extra Round keep everything linked, and move 4s inwards and 1s outwards.',
      ],
    },
  },
  figuresTitle: 'The status line',
  figures: [
    ['SIZE', 'The smallest molecule that counts'],
    ['LEFT', 'Molecules to build, or screwed atoms to remove'],
    ['SET', 'Atoms on the board'],
    ['EXTR', 'The size that earns an Extra Round'],
  ] as Rows,
  controlsTitle: 'Controls',
  controls: [
    ['Touch, slide, lift', 'Aim, then place'],
    ['Second finger, or swipe beside the board', 'Rotate'],
    ['Arrows, Enter', 'Aim, place'],
  ] as Rows,
  keys: { rotate: 'Rotate', acceptExtra: 'Accept an Extra Round', undo: 'Undo, in Zen', redo: 'Redo, in Zen' },
};

export const texts = { game, help };

export type Texts = typeof texts;
