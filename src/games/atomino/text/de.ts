import { pluralIn } from '../../../i18n/grammar.ts';
import { ANY_SIZE } from '../rules/levels.ts';
import type { ModeNames, Texts } from './en.ts';

const plural = pluralIn('de');

const MODES: ModeNames = { a: 'Level', b: 'Endlos', zen: 'Zen' };

const moves = (count: number): string => `${count} ${plural(count, { one: 'Zug', other: 'Züge' })}`;
/** After “in” or “vor”. */
const inMoves = (count: number): string => (count === 1 ? 'einem Zug' : `${count} Zügen`);
const times = (count: number): string => ['einmal', 'zweimal'][count - 1] ?? `${count}-mal`;
const seconds = (value: number): string => `${value.toLocaleString('de', { maximumFractionDigits: 1 })} s`;

const game: Texts['game'] = {
  credit: 'Nach Atomino, dem Spiel von Play Byte / Blue Byte aus dem Jahr 1990, erschienen bei Psygnosis.',
  modeName: (mode) => MODES[mode] ?? mode,
  moves,
  saved: (score, count) => `${score} Punkte, ${moves(count)}`,
  tableName: (table) => MODES[table] ?? table,
  markName: (mark) => mark,
  allowed: {
    deal: 'eine Folge aus den Ziffern 1 bis 4 und J für einen Joker',
    password: 'das Passwort eines Levels',
    withZen: 'mit mode=zen kombiniert',
    withLevels: 'mit mode=a kombiniert',
  },

  aboutLevels: (level, levels) => `Gegen die Uhr · Level ${level} von ${levels}`,
  aboutEndless: 'Um Punkte, immer schneller',
  aboutZen: 'Ohne Uhr, mit Tipps',
  aboutExtra: 'Ein Molekül aus einem vollen Feld',
  demo: 'Demo',
  aboutDemo: 'Sieh dem Computer zu',
  demoPlays: 'Der Computer spielt',
  stopDemo: 'Demo beenden',
  abort: 'Spiel beenden',
  reallyAbort: 'Wirklich beenden?',

  chapters: {
    edges: { name: 'Rand und Ecken', about: 'Eine 4 wird am Rand nie satt, eine 3 nie in der Ecke.' },
    rotate: { name: 'Drehen', about: 'Drehen bestimmt, wohin eine Bindung geht.' },
    pairs: { name: 'Lose Paare', about: 'Zwei satte Nachbarn ohne Bindung zueinander können je eine Größe wachsen.' },
    chains: { name: 'Ketten', about: 'Das abgehobene Atom spielst du als Nächstes. Wähle es gut.' },
    full: { name: 'Volles Feld', about: 'Vieren in die Mitte, Einsen an den Rand, und halte alles verbunden.' },
  },
  places: ['Kohlenstoff', 'Lösung', 'Kristall', 'Schmelzofen', 'Reaktor', 'Sternenstaub'],
  roundSize: (columns) => `${columns} × ${columns + 1}`,
  round: (columns) => `Extrarunde, ${columns} × ${columns + 1}`,
  best: (figure) => `Rekord: ${figure}`,
  level: (level) => `Level ${level}`,
  password: 'Passwort',
  usePassword: 'Öffnen',
  wrongPassword: 'Zu diesem Passwort gibt es kein Level. Du erfährst jedes, sobald du sein Level erreichst.',
  passwordOf: (level, password) => `Auf einem anderen Gerät öffnet das Passwort ${password} Level ${level}.`,
  music: 'Musik',
  effects: 'Effekte',
  colours: 'Atomfarben',
  colourSets: { 1: 'Satz 1', 2: 'Satz 2' },

  figures: {
    score: 'Punkte',
    size: 'Größe',
    left: 'Fehlen',
    screws: 'Schrauben',
    set: 'Atome',
    extra: 'Extra ab',
    moves: 'Züge',
    par: 'Par',
  },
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
  closeIn: (par) => `Schließe es in ${inMoves(par)}.`,
  journeyTask: 'Schließe alle Atome eines Bretts zu einem Molekül, ohne Uhr.',
  roundTask: 'Tausche Atome, bis sich alle zu einem Molekül schließen.',
  split: 'Ein Molekül hat sich ohne die anderen Atome geschlossen.',
  spent: 'Du hast kein Atom mehr.',
  takeBack: 'Geh zurück und versuch es anders.',
  closedIn: (count) => `In ${inMoves(count)} geschlossen`,
  nextChapter: (name) => `Nächstes Kapitel: ${name}`,
  journeyDone: 'Das war das letzte Brett. Versuch es jetzt gegen die Uhr!',
  needs: {
    par: (par) => `in ${inMoves(par)} schließen`,
    calmPit: (atoms) => `nie ${atoms} Atome im Schacht haben`,
    points: (points) => `${points} Punkte in diesem Level holen`,
    pattern: 'ohne Tausch und Neustart füllen',
    screws: 'alle verschraubten Atome in ein Molekül bringen',
  },
  largerRound: 'Größeres Brett',
  newRound: 'Neues Brett',
  share: 'Teilen',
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
  tips: {
    aim: 'Berühren zum Zielen, loslassen zum Setzen',
    rotate: 'Zum Drehen mit einem zweiten Finger tippen oder neben dem Feld wischen',
    pit: 'Sechs Atome passen in den Schacht. Das siebte beendet das Spiel.',
    joker: 'Ein Joker bindet jede freie Hand neben sich',
    dead: 'Eine Hand mit Kreuz hat keinen Platz. Tausche dieses Atom.',
  },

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
  growing: (size, worth) => `Offenes Molekül aus ${size} Atomen${worth ? `, ${worth} Punkte wert` : ''}.`,
  meetsTask: 'Es erfüllt die Aufgabe.',
  deadHand: 'Hat eine Hand, die sich hier nie schließen lässt.',
  wouldBeDead: 'Würde hier nie satt.',
};

const coach: Texts['coach'] = {
  hint: 'Tipp',
  lookAtRow: (row) => `Sieh dir Reihe ${row} an.`,
  lookBack: (count) =>
    `Sieh dir an, was sich ${count > 1 ? `in den letzten ${count} Zügen` : 'im letzten Zug'} geändert hat.`,
  goBack: 'Geh zurück',
  noWayOn: (count) => `Von hier wurde kein Weg gefunden, aber vor ${inMoves(count)} gab es einen.`,
  lit: (squares) => `Markiert: ${squares || 'nichts'}.`,
  place: (piece) => `Setze dein Atom (${piece}) auf das markierte Feld.`,
  exchange: (piece, lifted) => `Tausche die markierte ${lifted} gegen dein Atom (${piece}).`,
  rotateFirst: (presses) => `Drücke vorher ${times(presses)} Drehen.`,
  techniques: {
    room: {
      name: 'Platz lassen',
      why: (piece) => `Eine ${piece} braucht ${piece} Nachbarn. Meide die markierten Felder.`,
    },
    rescue: {
      name: 'Weg vom Rand',
      why: (_, lifted) => `Die markierte ${lifted} hat zu wenige Nachbarn und muss dort weg.`,
    },
    park: {
      name: 'Parken',
      why: (piece) => `Die ${piece} kann auf dem markierten Feld warten, bis du sie wieder abhebst.`,
    },
    rotate: {
      name: 'Drehen',
      why: (piece) => `Die ${piece} kann nicht alle Nachbarn nehmen. Sie braucht die markierten.`,
    },
    pair: {
      name: 'Loses Paar',
      why: () => 'Die markierten Atome sind satt, aber nicht verbunden: Beide können wachsen.',
    },
    chain: { name: 'Kette', why: () => 'Auf den markierten Feldern ersetzt jedes abgehobene Atom das nächstkleinere.' },
    hold: {
      name: 'Wähle, was du hältst',
      why: (_, lifted) => `Beide Felder schließen dieselbe Hand, aber du brauchst danach die ${lifted}.`,
    },
    inward: { name: 'Vieren in die Mitte', why: () => 'Das markierte Feld hat die vier Nachbarn, die eine 4 braucht.' },
    outward: {
      name: 'Einsen an den Rand',
      why: (_, lifted) => `Einer 1 reicht ein Nachbar, und auf dem markierten Feld befreit sie eine ${lifted}.`,
    },
    join: { name: 'Alles verbinden', why: () => 'Neben den markierten Atomen verbindet dein Zug getrennte Teile.' },
    sizeUp: {
      name: 'Eine Größe mehr',
      why: (piece, lifted) => `Eine ${piece} statt einer satten ${lifted} hat eine Hand für das markierte Atom.`,
    },
    sizeDown: {
      name: 'Verkleinern',
      why: (piece, lifted) => `Die markierte ${lifted} hat zu viele Hände, eine ${piece} hat weniger.`,
    },
    fetch: { name: 'Atom holen', why: (_, lifted) => `Die markierte ${lifted} brauchst du für den nächsten Zug.` },
    grow: { name: 'Hand nehmen', why: () => 'Dein Atom kann sich an das Markierte binden, und das Molekül wächst.' },
    ahead: { name: 'Vorbauen', why: () => 'Auf dem markierten Feld kann dein Atom auf die nächsten warten.' },
    close: { name: 'Schließen', why: () => 'Liegt dein Atom richtig, hat das markierte Molekül keine Hand mehr frei.' },
  },
  guides: {
    1: [
      'Eine 4 hat vier Hände und braucht also vier Nachbarn. Setze sie auf das markierte Feld.',
      'Jeder Funke ist eine freie Hand. Gib einer davon diese 1.',
      'Schließe die letzte freie Hand, dann ist das Molekül fertig.',
    ],
    3: [
      'Eine 3 wird in der Ecke nie satt. Setze deine 1 darauf, dann werden beide getauscht.',
      'Jetzt hältst du die 3. Setze sie dorthin, wo sie drei Nachbarn hat.',
    ],
    6: [
      'Die erste 4 hat Platz in der Mitte.',
      'Die zweite 4 passt nirgends, muss aber gespielt werden. Parke sie am Rand.',
      'Tausche die geparkte 4 gegen deine 1. Ein Atom, das du am Ende hältst, schadet nicht.',
    ],
    9: [
      'Diese 1 hat zwei Nachbarn zur Wahl. Sie muss die 4 nehmen.',
      'Die 2 verbindet die letzten beiden freien Hände.',
    ],
    17: [
      'Die markierten Atome sind satt, aber nicht miteinander verbunden. Tausche die 3 gegen deine 4.',
      'Lass auch die 2 eine Größe wachsen, dann verbindet sich das Paar.',
      'Deine 4 ist verbraucht, und die 2 passt in die Lücke.',
    ],
    25: [
      'Beginne eine Kette: Deine 4 ersetzt eine 3.',
      'Die abgehobene 3 ersetzt eine 2 und schließt eine Hand.',
      'Die abgehobene 2 ersetzt eine 1 und schließt die letzte.',
    ],
    28: [
      'Auf beiden markierten Feldern schließt du eine Hand der 3. Dir bleibt eine 3 oder eine 1. Nimm die 1.',
      'Eine 1 ist genau das, was die letzte Hand braucht.',
    ],
    33: [
      'Im vollen Feld ist jeder Zug ein Tausch. Deine 4 gehört in die Mitte.',
      'Die abgehobene 1 gehört an den Rand.',
    ],
  },
  slips: {
    cramped: (count) => `Du hast ${times(count)} ein Atom dorthin gesetzt, wo es nie satt wird.`,
    misfit: (count) => `Du hast ${times(count)} ein Atom auf ein Feld mit der falschen Zahl an Nachbarn gesetzt.`,
    unrotated: (count) => `Drehen hätte ${times(count)} zwei Teile verbunden, die so getrennt blieben.`,
    unpaired: (count) =>
      `Ein loses Paar hätte ${times(count)} deine 3 oder 4 aufgenommen, doch es kamen freie Hände dazu.`,
    unexchanged: (count) => `Ein Tausch hätte ${times(count)} eine Hand geschlossen, doch du hast angebaut.`,
    exchanges: (count) => `Du hast ${times(count)} getauscht, und ein Tausch nimmt kein Atom aus dem Schacht.`,
    small: (count) => `Du hast ${count} Atome in Molekülen verloren, die zu klein waren.`,
  },
  pace: (move, drop) => `Du hast ${seconds(move)} pro Zug gebraucht, aber alle ${seconds(drop)} fiel ein Atom.`,
  practise: (chapter) => `Üben: ${chapter}`,
};

const help: Texts['help'] = {
  topics: {
    bonds: {
      title: 'Atome und Bindungen',
      lines: [
        'Ein Atom hat eine bis vier Hände. Wo du es setzt, bindet es sich an die Nachbarn oben, unten, links und rechts, die eine Hand frei haben. Freie Hände umkreisen es als Funken.',
        'Eine Gruppe ohne freie Hand ist ein fertiges Molekül. Es verschwindet und bringt seine Größe im Quadrat als Punkte. Ein Schild wie 5/8 → 25 nennt seine Größe, die verlangte Größe und seinen Wert. Ein Haken zeigt, dass es die Aufgabe erfüllt.',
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
      title: 'Level',
      lines: [
        'Ein Level endet, wenn die Aufgabe erfüllt und das Spielfeld leer ist. Nach erfüllter Aufgabe bringen Moleküle keine Punkte mehr.',
        'Auf Blöcke und Blasen lässt sich nichts setzen. Blasen umreißen eine Form, die ein einziges Molekül füllen soll: Gib jedem Atom ein Feld mit so vielen Nachbarn, wie es Hände hat.',
        'Verschraubte Atome lassen sich nicht tauschen. Landen alle im selben Molekül, bringt jedes 100 Punkte.',
      ],
    },
    endless: {
      title: 'Endlos und Zen',
      lines: [
        'Endlos hat keine Aufgabe: Jedes gesetzte Atom bringt 10 Punkte, und sie fallen immer schneller. Zen zählt genauso, hat aber keine Uhr, zeigt die nächsten drei Atome, gibt Tipps und lässt dich Züge zurücknehmen.',
      ],
    },
    extra: {
      title: 'Extrarunde',
      lines: [
        'Ein großes Molekül, nach dem das Spielfeld leer ist, bringt eine Extrarunde: „Extra ab“ sagt, wie groß. Du hast zwei Sekunden, um sie anzunehmen.',
        'Das Feld füllt sich mit Atomen, und der Schacht steht still. Tausche, bis ein Molekül fertig ist: Es zählt doppelt und beendet die Runde, die übrigen Atome bleiben liegen. Ein Molekül aus allen ist immer möglich.',
      ],
    },
    journey: {
      title: 'Die Reise und die Extrarunde für sich',
      lines: [
        'Schließe alle Atome im Feld zu einem Molekül. Zurücknehmen kostet nichts. Den zweiten Stern gibt es ohne Tipp, den dritten, wenn du das Par einhältst.',
        'Die Bilder unten zeigen Bretter der Reise, Zug für Zug. Das kleine Atom wird jeweils gespielt.',
      ],
    },
    edges: {
      title: 'Rand und Ecken',
      lines: [
        'Eine 4 wird am Rand nie satt, eine 3 nie in der Ecke: Ein Kreuz zeigt die Hand ohne Platz. Am Rand kannst du ein Atom aber parken, bis du es wieder abhebst.',
      ],
    },
    rotating: {
      title: 'Drehen',
      lines: [
        'Drehen bestimmt, wohin eine Bindung geht. Hier würde die 1 links ein Paar schließen. Einmal gedreht, nimmt sie die 4.',
      ],
    },
    pairs: {
      title: 'Lose Paare',
      lines: [
        'Zwei satte Nachbarn, die nicht miteinander verbunden sind, lassen sich je gegen die nächste Größe tauschen. Dann verbinden sie sich. So verbrauchst du Vieren.',
      ],
    },
    chains: {
      title: 'Ketten',
      lines: ['Ein abgehobenes Atom kann das nächstkleinere ersetzen: die 4 eine 3, diese 3 eine 2, diese 2 eine 1.'],
    },
    holding: {
      title: 'Wähle, was du hältst',
      lines: [
        'Um eine Hand zu schließen, mach ihr Atom eine Größe kleiner oder einen satten Nachbarn eine Größe größer. Wähle nach dem Atom, das du danach halten willst.',
      ],
    },
    full: {
      title: 'Volles Feld',
      lines: [
        'Bring Vieren in die Mitte und Einsen an den Rand. Halte alles verbunden, und schließe nie aus Versehen ein kleines Molekül: Weiße Ringe warnen dich beim Zielen.',
      ],
    },
  },
  figuresTitle: 'Die Statuszeile',
  figures: [
    ['Größe', 'Das kleinste Molekül, das zählt'],
    ['Fehlen', 'Die Moleküle, die der Aufgabe noch fehlen'],
    ['Atome', 'Die Atome auf dem Spielfeld'],
    ['Extra ab', 'Die Größe, die eine Extrarunde bringt'],
    ['Par', 'Die Zahl der Züge für den dritten Stern'],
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
    undo: 'Zurücknehmen',
    redo: 'Wiederholen',
    hint: 'Tipp',
  },
};

export const texts: Texts = { game, coach, help };
