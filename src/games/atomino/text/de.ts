import { pluralIn } from '../../../i18n/grammar.ts';
import { ANY_SIZE } from '../rules/levels.ts';
import type { ModeNames, Texts } from './en.ts';

const plural = pluralIn('de');

const MODES: ModeNames = { a: 'Level', b: 'Endlos', zen: 'Zen', lesson: 'Lektion' };

const game: Texts['game'] = {
  credit: 'Nach Atomino, dem Spiel von Play Byte / Blue Byte aus dem Jahr 1990, erschienen bei Psygnosis.',
  modeName: (mode) => MODES[mode] ?? mode,
  saved: (score, moves) => `${score} Punkte, ${moves} ${plural(moves, { one: 'Zug', other: 'Züge' })}`,
  tableName: (table) => `Modus ${table.toUpperCase()}: ${MODES[table] ?? table}`,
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
  redo: 'Vor',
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
  next: (pieces) => `Danach: ${pieces}.`,
  points: (points) => `${points} Punkte.`,
  lifted: (valence) => `Gegen eine ${valence} getauscht.`,
  choice: (choice, choices) => `Möglichkeit ${choice} von ${choices}.`,
  wouldComplete: (size) => `Vollendet ein Molekül aus ${size} Atomen.`,
  rotated: (turns) => `Drehung ${turns}.`,
  freeHands: (squares) => `Freie Hände: ${squares || 'keine'}.`,
  undone: 'Zurückgenommen.',
  redone: 'Wiederholt.',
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

const help: Texts['help'] = {
  topics: {
    bonds: {
      title: 'Atome und Bindungen',
      lines: [
        'Ein Atom hat eine bis vier Hände. Wo du es setzt, bindet es sich an die Nachbarn oben, unten, links und rechts, die eine Hand frei haben. Freie Hände umkreisen es als Sterne.',
        'Eine Gruppe ohne freie Hand ist ein fertiges Molekül. Es verschwindet und bringt seine Größe im Quadrat als Punkte.',
        'Du spielst immer das älteste Atom im Schacht. Sechs passen hinein, das siebte beendet das Spiel.',
      ],
    },
    rotate: {
      title: 'Zielen und drehen',
      lines: [
        'Berühre ein Feld, um zu sehen, welche Bindungen entstehen würden. Ziehen verschiebt, Loslassen setzt, Loslassen neben dem Spielfeld bricht ab.',
        'Gibt es mehr passende Nachbarn als Hände, wählt Drehen andere aus. Das geht auch mit einem Wischen neben dem Spielfeld oder dem Tippen eines zweiten Fingers.',
      ],
    },
    exchange: {
      title: 'Tausch und Joker',
      lines: [
        'Setzt du auf ein Atom, werden beide getauscht, und du spielst als Nächstes das abgehobene. Ein Kreuz zeigt jede Bindung, die dabei bricht.',
        'Ein Joker bindet sich an jeden Nachbarn mit freier Hand. Hat er keinen, verschwindet er.',
      ],
    },
    levels: {
      title: 'Modus A: Level',
      lines: [
        'Ein Level endet, wenn die Aufgabe erfüllt und das Spielfeld leer ist. Nach erfüllter Aufgabe bringen Moleküle keine Punkte mehr.',
        'Auf Blöcke und Blasen lässt sich nichts setzen. Blasen umreißen eine Form, die ein einziges Molekül füllen soll: Gib jedem Atom ein Feld mit so vielen Nachbarn, wie es Hände hat.',
        'Verschraubte Atome lassen sich nicht tauschen. Landen alle im selben Molekül, bringt jedes 100 Punkte.',
      ],
    },
    endless: {
      title: 'Modus B und Zen',
      lines: [
        'Modus B hat keine Aufgabe: Jedes gesetzte Atom bringt 10 Punkte, und sie fallen immer schneller. Zen zählt genauso, hat aber keine Uhr, zeigt die nächsten drei Atome und lässt dich Züge zurücknehmen.',
      ],
    },
    extra: {
      title: 'Extrarunde',
      lines: [
        'Ein Molekül aus mindestens EXTR Atomen, nach dem das Spielfeld leer ist, bringt eine Extrarunde. Du hast zwei Sekunden, um sie anzunehmen.',
        'Das Feld füllt sich mit Atomen, und der Schacht steht still. Tausche, bis ein Molekül fertig ist: Es zählt doppelt und beendet die Runde, die übrigen Atome bleiben liegen. Ein Molekül aus allen ist immer möglich.',
      ],
    },
    tips: {
      title: 'Tipps',
      lines: [
        'Eine 4 am Rand oder eine 3 in der Ecke wird nie satt. Zum Parken einer 4 taugt der Rand trotzdem.',
        'Tausche ein sattes Atom gegen ein höheres, um eine Hand zu öffnen, und ein offenes gegen ein niedrigeres, um sie zu schließen.',
        'Halte in der Extrarunde alles verbunden, und bring die Vieren nach innen und die Einsen nach außen.',
      ],
    },
  },
  figuresTitle: 'Die Statuszeile',
  figures: [
    ['MIN.', 'Das kleinste Molekül, das zählt'],
    ['REST', 'Fehlende Moleküle oder übrige verschraubte Atome'],
    ['FELD', 'Atome auf dem Spielfeld'],
    ['EXTR', 'Die Größe, die eine Extrarunde bringt'],
  ],
  controlsTitle: 'Steuerung',
  controls: [
    ['Berühren, schieben, loslassen', 'Zielen, dann setzen'],
    ['Zweiter Finger oder neben dem Feld wischen', 'Drehen'],
    ['Pfeile, Eingabe', 'Zielen, setzen'],
  ],
  keys: {
    rotate: 'Drehen',
    acceptExtra: 'Extrarunde annehmen',
    undo: 'Zurücknehmen, im Zen',
    redo: 'Wiederholen, im Zen',
  },
};

export const texts: Texts = { game, help };
