import type { Rows, Translations } from '../../../i18n/language.ts';

const en = {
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

const de: typeof en = {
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

export const helpText: Translations<typeof en> = { en, de };
