import { pluralIn } from '../../../i18n/grammar.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('de');

const game: Texts['game'] = {
  credit: 'Nach Adam Levin-Delsons Amiga-Spiel (1988–1995), das auf Eric Solomons Brettspiel Black Box zurückgeht.',
  saved: {
    size: (size) => `${size} × ${size}`,
    name: (size, atoms) => `${size} × ${size}, ${atoms} Atome`,
    placed: (atoms) => `${atoms} ${plural(atoms, { one: 'Atom', other: 'Atome' })} gesetzt`,
    progress: (rays, guesses) =>
      `${rays} ${plural(rays, { one: 'Strahl', other: 'Strahlen' })}, ${guesses} ${plural(guesses, { one: 'Tipp', other: 'Tipps' })}`,
  },
  tableName: (table) => table.replace(/(\d+)-(\d+)/, '$1 × $1, $2 Atome'),
  markName: (mark) => ({ hinted: 'mit Tipps', unsolved: 'nicht gelöst' })[mark] ?? 'geteiltes Rätsel',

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

const help: Texts['help'] = {
  rays: 'Strahlen feuern',
  raysText:
    'In der Kammer sind Atome versteckt. Feuere vom Rand Strahlen hinein und schließe aus ihrem Schicksal, wo die Atome liegen. Ein Strahl fliegt geradeaus, bis ein Atom vor ihm liegt. Liegt es schräg vor ihm, biegt er im rechten Winkel davon weg.',
  markers: [
    ['Schwarze Marke', 'Absorbiert: Der Strahl hat ein Atom getroffen.'],
    ['Weiße Marke', 'Reflektiert: Er ist vor zwei Atomen umgekehrt, oder ein Atom liegt neben seinem ersten Feld.'],
    [
      'Zwei mit einer Zahl',
      'Bei der einen ging er hinein, bei der anderen hinaus. Berühr eine, um die andere zu sehen.',
    ],
  ],
  marks: 'Markieren, was du weißt',
  marksText:
    'Der Schalter Atom und Leer legt fest, was eine Berührung markiert. Markierungen kosten nichts und lassen sich zurücknehmen, Strahlen nicht. „Alle setzen“ füllt die Kammer mit Atomen, falls du lieber Felder ausschließt.',
  score: 'Wenig Punkte sind gut',
  scoreText:
    'Jede Marke kostet 1 Punkt, ein austretender Strahl also 2. Jedes übersehene Atom kostet 5. „Wie war ich?“ beendet das Spiel; dafür dürfen höchstens so viele Atome gesetzt sein, wie es gibt. Gefundene Atome sind kariert, übersehene tragen ein „!“, falsch gesetzte ein Kreuz.',
  hintText:
    'Ein Tipp kennt nur die Strahlen, die du gefeuert hast. Er kostet nichts, wird aber beim Ergebnis vermerkt.',
  tips: 'Ratschläge',
  tipList: [
    'Fang klein an: 6 × 6 mit 3 Atomen, oder mit der Lektion im Menü.',
    'Feuere zum Üben alle Strahlen und sieh dir die Lösung an. Danach zeigt jeder Eingang seinen Weg.',
    'Ein Strahl biegt ein Feld früher ab: Das Atom liegt schräg hinter der Ecke.',
    'Manche Anordnungen kann kein Strahl unterscheiden. Faire Rätsel lassen sie aus; sonst zählt jede davon als richtig.',
    'Mit „Rätsel stellen“ im Menü versteckst du Atome für andere.',
  ],
  controls: 'Steuerung',
  controlList: [
    ['Berühren, schieben, loslassen', 'Zielen, dann feuern oder setzen. Woanders loslassen bricht ab.'],
    ['Streichen', 'Felder als leer notieren, wenn der Schalter auf Leer steht'],
    ['Halten oder Rechtsklick', 'Die andere Markierung setzen, wenn die Felder groß genug zum Halten sind'],
    ['Zwei Finger oder Mausrad', 'Zoomen'],
    ['Pfeile, dann Eingabe oder Leertaste', 'Bewegen, dann feuern oder markieren'],
  ],
  keys: {
    other: 'Die andere Markierung',
    tool: 'Zwischen Atom und Leer wechseln',
    undo: 'Zurück',
    redo: 'Vor',
    hint: 'Tipp',
    zoom: 'Zoom',
  },
};

export const texts: Texts = { game, help };
