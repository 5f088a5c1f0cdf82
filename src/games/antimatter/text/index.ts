import type { Translations } from '../../../i18n/language.ts';

const en = {
  credit: 'After Adam Levin-Delson’s Amiga game (1988–1995), itself after Eric Solomon’s board game Black Box.',
  saved: {
    size: (size: number): string => `${size} × ${size}`,
    name: (size: number, atoms: number): string => `${size} × ${size}, ${atoms} atoms`,
    placed: (atoms: number): string => `${atoms} ${atoms === 1 ? 'atom' : 'atoms'} placed`,
    progress: (rays: number, guesses: number): string =>
      `${rays} ${rays === 1 ? 'ray' : 'rays'}, ${guesses} ${guesses === 1 ? 'guess' : 'guesses'}`,
  },
  tableName: (table: string): string => table.replace(/(\d+)-(\d+)/, '$1 × $1, $2 atoms'),
  markName: (mark: string): string => (mark === 'hinted' ? 'with hints' : 'shared puzzle'),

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

const de: Text = {
  credit: 'Nach Adam Levin-Delsons Amiga-Spiel (1988–1995), das auf Eric Solomons Brettspiel Black Box zurückgeht.',
  saved: {
    size: (size) => `${size} × ${size}`,
    name: (size, atoms) => `${size} × ${size}, ${atoms} Atome`,
    placed: (atoms) => `${atoms} ${atoms === 1 ? 'Atom' : 'Atome'} gesetzt`,
    progress: (rays, guesses) =>
      `${rays} ${rays === 1 ? 'Strahl' : 'Strahlen'}, ${guesses} ${guesses === 1 ? 'Tipp' : 'Tipps'}`,
  },
  tableName: (table) => table.replace(/(\d+)-(\d+)/, '$1 × $1, $2 Atome'),
  markName: (mark) => (mark === 'hinted' ? 'mit Tipps' : 'geteiltes Rätsel'),

  chamber: 'Kammer',
  atoms: 'Atome',
  fair: 'Faire Rätsel',
  fairNote: 'Jedes Rätsel hat nachweislich nur eine Lösung.',
  optionsNote: 'Das gilt für neue Spiele, und eine Änderung beginnt eines.',

  score: 'Punkte',
  rays: 'Strahlen',
  guesses: 'Gesetzt',
  tools: { guess: 'Atom', empty: 'Leer' },
  toolsName: 'Was eine Berührung markiert',
  undo: 'Zurück',
  redo: 'Vor',
  hint: 'Tipp',
  zoom: 'Zoom',
  more: 'Mehr',
  setAll: 'Alle setzen',
  clearAll: 'Alle leeren',
  reveal: 'Wie war ich?',
  early: {
    title: 'Lösung zeigen?',
    why: (guesses, atoms) =>
      `Du hast ${guesses} von ${atoms} Atomen markiert. Das beendet das Spiel, und jedes übersehene Atom kostet Punkte.`,
    stay: 'Weiterspielen',
    reveal: 'Lösung zeigen',
  },
  newGame: 'Neues Spiel',
  share: 'Rätsel teilen',
  lesson: 'Lektion',
  setPuzzle: 'Rätsel stellen',
  smaller: 'Kleiner',
  larger: 'Größer',
  leave: 'Zurück zum Spiel',

  sides: { top: 'Oben', right: 'Rechts', bottom: 'Unten', left: 'Links' },
  square: (row, column) => `Zeile ${row}, Spalte ${column}`,
  outcomes: { absorbed: 'absorbiert', reflected: 'reflektiert', exited: 'tritt aus' },
  exitsAt: (entrance) => `tritt bei ${entrance} aus`,
  contents: {
    guess: 'Atom vermutet',
    empty: 'leer',
    none: 'gelöscht',
    atom: 'Atom',
    found: 'Atom gefunden',
    missed: 'Atom übersehen',
    wrong: 'falsch vermutet',
  },
  manySquares: (count) => `${count} Felder`,
  undone: 'Rückgängig gemacht',
  redone: 'Wiederhergestellt',

  tooMany: (atoms) => `Es gibt nur ${atoms} Atome. Zum Auflösen dürfen höchstens ${atoms} gesetzt sein.`,
  placeAtoms: (least, most) =>
    `Setz ${least} bis ${most} Atome und probier am Rand Strahlen aus. Der Link verrät nicht, wo sie liegen.`,
  firstRun: {
    fire: 'Am Rand berühren zielt, loslassen feuert. Wegziehen bricht ab.',
    guess: 'Berühr ein Feld, auf dem du ein Atom vermutest.',
    paint: 'Streich über Felder, um sie als leer zu notieren.',
    press: 'Halt ein Feld gedrückt für die andere Markierung.',
    pinch: 'Mit zwei Fingern zoomst und verschiebst du.',
  },

  hints: {
    contradiction: (ray) => `Deine Atome passen nicht zu diesem Strahl. ${ray}.`,
    empty: (square, others) =>
      others === 0 ? `${square} muss leer sein.` : `${square} muss leer sein, und außerdem noch ${others}.`,
    atom: (square) => `In ${square} muss ein Atom liegen.`,
    fire: (entrance) => `Ein Strahl von ${entrance} lohnt sich.`,
    choice: (square) => `Mehrere Lösungen passen, und jede zählt. Versuch ${square}.`,
    surplus: (square) => `Mehrere Lösungen passen. Für eine davon muss ${square} frei werden.`,
    done: 'Deine Atome passen, und kein Strahl kann daran etwas ändern.',
  },
  doIt: 'Los',

  allFound: 'Alle Atome gefunden!',
  someFound: (found, atoms) => `${found} von ${atoms} Atomen gefunden`,
  tallies: { found: 'gefunden', missed: 'übersehen', wrong: 'falsch' },
  sum: (markers, penalty) =>
    penalty > 0
      ? `${markers + penalty} Punkte: ${markers} für Marken, ${penalty} für Übersehenes`
      : `Punkte: ${markers}`,
  place: (place) => (place === 1 ? 'neuer Rekord' : `Platz ${place}`),
  twin: 'Deine Lösung weicht von der versteckten (Atome mit Bahnen) ab, ergibt aber an jedem Eingang dasselbe. Darum zählt sie.',
  study: 'Berühr einen Eingang, um den Weg seines Strahls zu sehen.',

  lessons: {
    straight: [
      'In der Kammer stecken Atome, hier noch sichtbar. Feuere vom leuchtenden Eingang.',
      'Trifft ein Strahl nichts, fliegt er geradeaus. Beide Enden bekommen dieselbe Zahl.',
    ],
    absorbed: ['Ziel jetzt genau auf das Atom.', 'Das Atom absorbiert den Strahl. Es bleibt eine schwarze Marke.'],
    turned: ['Dieser Strahl kommt dem Atom nahe.', 'Er biegt ab, und zwar ein Feld, bevor er am Atom vorbeikäme.'],
    twice: ['Wo kommt dieser wohl heraus?', 'Ein Strahl biegt so oft ab wie nötig, auch zurück zur eigenen Seite.'],
    between: ['Ziel zwischen die beiden Atome.', 'Er kann nirgends ausweichen und kehrt um: eine weiße Marke.'],
    edge: [
      'Dieses Atom liegt direkt neben dem ersten Feld des Eingangs.',
      'Der Strahl prallt ab, bevor er hineinkommt: wieder eine weiße Marke.',
    ],
    hidden: [
      'Ein Atom ist versteckt. Feuere, und markier dann sein Feld.',
      'Das war’s. Je weniger Marken du brauchst, desto besser.',
    ],
  },
  lessonMissed: 'Es lag auf dem Feld mit dem „!“. Berühr den Rand und sieh nach.',

  badLink: {
    form: 'In diesem Link muss „layout“ Atome als x.y mit Bindestrichen aufzählen, etwa 1.3-4.5-6.0.',
    outside: (place, size) =>
      `In diesem Link hat „layout“ ein Atom bei ${place}, außerhalb der Kammer: x und y gehen von 0 bis ${size - 1}.`,
    repeated: (place) => `In diesem Link nennt „layout“ das Atom bei ${place} doppelt. Auf ein Feld passt nur eines.`,
    count: (least, most) => `In diesem Link muss „layout“ ${least} bis ${most} Atome enthalten.`,
    otherCount: (said, placed) =>
      `In diesem Link steht „atoms“ auf ${said}, das Rätsel hat aber ${placed}. Setz es auf ${placed} oder lass es weg.`,
    twoBoards: 'Dieser Link enthält „layout“ und „puzzle“. Erlaubt ist nur eines von beiden.',
    damaged:
      'In diesem Link ist „puzzle“ abgeschnitten oder vertippt, oder es passt nicht zu „size“. Lass dir den ganzen Link schicken.',
  },
};

export type Text = typeof en;

export const antimatterText: Translations<Text> = { en, de };
