import type { Rows, Translations } from '../../../i18n/language.ts';

const en = {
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

const de: typeof en = {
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

export const helpText: Translations<typeof en> = { en, de };
