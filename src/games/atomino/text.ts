import type { Translations } from '../../ui/text.ts';
import type { Piece } from './rules/board.ts';
import { ANY_SIZE, type Task } from './rules/levels.ts';

const MODES_EN: Record<string, string> = { a: 'Levels', b: 'Endless', zen: 'Zen', lesson: 'Lesson' };
const MODES_DE: Record<string, string> = { a: 'Level', b: 'Endlos', zen: 'Zen', lesson: 'Lektion' };

const en = {
  credit: 'After Atomino, the 1990 game by Play Byte / Blue Byte, published by Psygnosis.',
  slotName: (slot: string): string => MODES_EN[slot] ?? slot,
  tableName: (table: string): string => `Mode ${table.toUpperCase()}: ${MODES_EN[table] ?? table}`,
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

export type Text = typeof en;

const de: Text = {
  credit: 'Nach Atomino, dem Spiel von Play Byte / Blue Byte aus dem Jahr 1990, erschienen bei Psygnosis.',
  slotName: (slot) => MODES_DE[slot] ?? slot,
  tableName: (table) => `Modus ${table.toUpperCase()}: ${MODES_DE[table] ?? table}`,
  markName: (mark) => mark,
  allowed: {
    deal: 'eine Folge aus den Ziffern 1 bis 4 und J für einen Joker',
    password: 'das Passwort eines Levels',
    withZen: 'mit mode=zen kombiniert',
    withLevels: 'mit mode=a kombiniert',
  },

  motto: 'Baue Moleküle gegen die Uhr',
  aboutLevels: (level, levels) => `Modus A · Level ${level} von ${levels}`,
  aboutEndless: 'Modus B · immer schneller',
  aboutZen: 'Ganz ohne Uhr',
  demo: 'Demo',
  demoPlays: 'Der Computer spielt',
  stopDemo: 'Demo beenden',
  titleScreen: 'Zum Titelbild',
  abort: 'Spiel beenden',
  reallyAbort: 'Wirklich beenden?',

  chooseLevel: 'Level wählen',
  level: (level) => `Level ${level}`,
  password: 'Passwort',
  usePassword: 'Öffnen',
  wrongPassword: 'Zu diesem Passwort gibt es kein Level. Du erfährst jedes, sobald du sein Level erreichst.',
  levelOpened: (level) => `Level ${level} ist freigeschaltet.`,
  passwordOf: (level, password) => `Auf einem anderen Gerät öffnet das Passwort ${password} Level ${level}.`,
  music: 'Musik',
  effects: 'Effekte',
  colours: 'Atomfarben',
  colourSets: { 1: 'Satz 1', 2: 'Satz 2' },
  mode: 'Modus',
  modes: { a: 'A: Level', b: 'B: Endlos', zen: 'Zen' },
  modeNote: 'Mit einem anderen Modus oder Level beginnt ein neues Spiel.',

  figures: { score: 'Punkte', size: 'Min.', left: 'Rest', set: 'Feld', extra: 'Extr' },
  task({ kind, count, size }): string {
    if (kind === 'pattern') return 'Fülle die Form mit einem einzigen Molekül';
    if (kind === 'screws') return `Entferne die ${count} verschraubten Atome`;
    return size > ANY_SIZE ? `Baue ${count} Moleküle aus mindestens ${size} Atomen` : `Baue ${count} Moleküle`;
  },
  endlessTask: (size) => `Ein Molekül ab ${size} Atomen, das das Feld leert, bringt die Extrarunde`,
  zenTask: 'Lass dir Zeit',
  clearUp: 'Aufgabe erfüllt. Räum jetzt das Feld ab!',
  extraRound: 'Extrarunde',
  extraTask: 'Tausche, bis alle Atome ein Molekül bilden',
  cleared: 'Geschafft!',
  won: 'Alle Level geschafft!',
  lost: 'Spiel vorbei',
  nextLevel: 'Nächstes Level',
  rotate: 'Drehen',
  undo: 'Zurück',
  redo: 'Wiederholen',
  restart: 'Level neu starten',
  giveUp: 'Aufgeben',
  sure: 'Sicher?',
  aimHint: 'Berühren zum Zielen, loslassen zum Setzen',
  rotateHint: 'Zum Drehen mit einem zweiten Finger tippen oder neben dem Feld wischen',

  board: 'Spielfeld',
  square: (row, column) => `Reihe ${row}, Spalte ${column}`,
  contents: { empty: 'leer', block: 'Block', bubble: 'Blase' },
  atom: (valence, free) => `Wertigkeit ${valence}, ${free} frei`,
  sides: { left: 'links', up: 'oben', right: 'rechts', down: 'unten' },
  bonded: (sides) => `gebunden nach ${sides}`,
  screwed: 'verschraubt',
  piece: (piece) => (piece === 'joker' ? 'Joker' : String(piece)),
  pit: (pieces) => `Schacht, aktuelles Atom zuerst: ${pieces}`,
  current: (piece) => `Aktuelles Atom: ${piece}.`,
  molecule: (size) => `Molekül aus ${size} Atomen.`,
  wouldBond: (sides) => `Bindet nach ${sides}.`,
  pitHolds: (count) => `Im Schacht liegen ${count} Atome.`,
  refused: 'Dort lässt sich das Atom nicht setzen.',

  lesson: [
    'Die Zahl sagt, wie viele Hände ein Atom hat. Setze diese 1 auf das markierte Feld.',
    'Der Stern ist eine freie Hand. Setze die nächste 1 daneben: Ist keine Hand mehr frei, ist das Molekül fertig.',
    'Große Moleküle bringen viel mehr Punkte. Beginne eines mit dieser 2.',
    'Atome binden sich nur, wo sie sich berühren. Setze diese 2 mit einem Feld Abstand.',
    'Eine 1 nimmt nur einen Nachbarn. Drücke einmal Drehen und setze sie: Jetzt nimmt sie den rechten.',
    'Setzt du auf ein Atom, werden beide getauscht. Tausche diese 2 gegen die 1, dann ist die Kette verbunden.',
    'Die abgehobene 1 ist jetzt dein Atom. Schließe damit das linke Ende.',
    'Ein Joker bindet jede freie Hand neben sich. Vollende das Molekül.',
    'In Modus A und B fallen ständig Atome in den Schacht. Sechs passen hinein, das siebte beendet das Spiel.',
  ],
};

export const atominoText: Translations<Text> = { en, de };
