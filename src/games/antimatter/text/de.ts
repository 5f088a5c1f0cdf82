import { pluralIn } from '../../../i18n/grammar.ts';
import type { Grade } from '../rules/techniques.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('de');

const grades = { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' };
const deduceAt = (grade: string): string => `Knobeln: ${grade}`;

const journey: Texts['game']['journey'] = {
  about: 'Ein Stern fürs Lösen, zwei ohne Tipp, drei, wenn du zudem kaum Atome wieder entfernst.',
  takeBacks: (most) =>
    most === 0
      ? 'kein Atom wieder entfernen'
      : `höchstens ${most} ${plural(most, { one: 'Atom', other: 'Atome' })} wieder entfernen`,
  goal: (rule, taken) => `Drei Sterne: kein Tipp, und ${rule}${taken > 0 ? ` (bisher ${taken})` : ''}.`,
  ideas: {
    lastAtom: 'Ein Atom ist versteckt. Finde das Feld, das alle Marken erklärt.',
    route: 'Finde einen Strahl, der nur einen Weg zu seiner Marke hat.',
    entrance: 'Schließ die Felder an den Eingängen aus, dann bleiben weniger Wege.',
    trace: 'Folge jedem Strahl, solange sein Weg sicher ist.',
    whatIf: 'Nimm ein Atom an und prüf, ob es einen Strahl fehlleitet.',
    chain: 'Ein angenommenes Atom verlangt ein zweites. Passen beide?',
  },
  scripts: {
    1: [
      'In dieser Kammer ist ein Atom versteckt. Berühr den leuchtenden Eingang, um zu feuern.',
      'Der Strahl traf nichts und kam gegenüber heraus. Beide Enden bekommen eine 1. Feuere weiter.',
      'Eine schwarze Marke: Dieser Strahl hat das Atom getroffen. Feuere noch einmal.',
      'Wieder schwarz. Das Atom liegt in einer Linie mit beiden schwarzen Marken. Berühr das Feld.',
    ],
    2: [
      'Ein Atom siehst du, eines ist versteckt. Feuere am sichtbaren vorbei.',
      'Ein Strahl fliegt nie dicht an einem Atom vorbei: Er biegt ein Feld vorher ab. Feuere weiter.',
      'Auch Strahl 2 bog ab. Such den Knick: Das Atom liegt außen schräg dahinter. Berühr das Feld.',
    ],
    3: [
      'Dieses Atom liegt am Rand. Feuere direkt daneben.',
      'Eine weiße Marke: Das Atom hat den Strahl reflektiert, bevor er hineinkam. Feuere weiter.',
      'Wieder weiß: Links oder rechts vom Eingang könnte ein Atom liegen. Feuere noch einmal.',
      'Ein Feld am Rand erklärt beide weißen Marken unten. Berühr es.',
    ],
    4: [
      'Feuere zwischen die beiden Atome.',
      'Der Strahl kann nicht ausweichen und kehrt um. Auch das gibt eine weiße Marke. Feuere weiter.',
      'Geradeaus: Auf und neben seinem Weg liegt kein Atom. Feuere noch einmal.',
      'Der Strahl rechts kehrte vor zwei Atomen um. Eines siehst du. Berühr das andere.',
    ],
  },
  openings: {
    9: 'Jetzt sind zwei Atome versteckt. So wenige bringen einen Strahl oft nur auf einem Weg zur Marke.',
    17: 'Marken verraten auch, wo kein Atom liegt. Ohne diese Felder bleiben anderen Strahlen weniger Wege.',
    25: 'Kennst du die Felder neben einem Strahl, kennst du seinen Weg. Das schließt weitere Felder aus.',
    29: 'Folge einem Strahl, als wären alle offenen Felder leer. Geht er fehl: Was könnte das ändern?',
    33: 'Ist nichts sicher, nimm ein Atom an. Mit dem Merker probierst du es aus und kehrst zurück.',
    41: 'Ein angenommenes Atom kann ein zweites verlangen. Stören beide einen Strahl, war das erste falsch.',
  },
  tips: {
    5: 'Diese Strahlen sind schon gefeuert. Berühr eine Marke, um ihren Strahl an deinen Atomen zu testen.',
    6: 'Teste jeden Strahl. Das versteckte Atom liegt neben dem Weg eines Strahls, der fehlgeht.',
    7: 'Ein Strahl nimmt von beiden Enden denselben Weg. Teste ihn von beiden.',
    11: 'Schalt auf Leer, um die Felder zu notieren, die ein Weg ausschließt.',
    13: 'Ein Strahl, der geradeaus fliegt, schließt seine Linie aus und meist auch die beiden daneben.',
  },
  markAtoms: (count) => plural(count, { one: 'Setz das Atom.', other: 'Setz die Atome.' }),
  markEmpty: (count) => `Streich ${plural(count, { one: 'das helle Feld', other: 'die hellen Felder' })}.`,
  fits: 'Deine Atome erklären jeden Strahl. Drück jetzt „Wie war ich?“',
  misfits: 'Mit diesem Atom verfehlt ein Strahl seine Marke. Berühr es, um es zu entfernen.',
};

const game: Texts['game'] = {
  credit: 'Nach Adam Levin-Delsons Amiga-Spiel (1988–1995), das auf Eric Solomons Brettspiel Black Box zurückgeht.',
  saved: {
    size: (size) => `${size} × ${size}`,
    name: (size, atoms) => `${size} × ${size}, ${atoms} Atome`,
    placed: (atoms) => `${atoms} ${plural(atoms, { one: 'Atom', other: 'Atome' })} gesetzt`,
    progress: (rays, guesses) =>
      `${rays} ${plural(rays, { one: 'Strahl', other: 'Strahlen' })}, ${guesses} ${plural(guesses, { one: 'Atom', other: 'Atome' })}`,
  },
  tableName(table): string {
    const [size, atoms, grade] = table.split('-');
    const name = `${size} × ${size}, ${atoms} Atome`;
    return grade ? `${deduceAt(grades[grade as Grade])} · ${name}` : name;
  },
  markName: (mark) => ({ hinted: 'mit Tipps', unsolved: 'nicht gelöst' })[mark] ?? 'geteiltes Rätsel',

  chamber: 'Kammer',
  atoms: 'Atome',
  fair: 'Faire Rätsel',
  fairNote: 'Jedes Rätsel hat nachweislich nur eine Lösung.',
  optionsNote: 'Das gilt für neue Spiele, und eine Änderung beginnt eines.',

  deduce: 'Knobeln',
  deduceAt,
  deduceNote: 'Die Strahlen sind schon gefeuert, und nur eine Lösung passt.',
  grade: 'Stufe',
  grades,
  about: {
    main: 'Feuere selbst, so selten wie möglich',
    easy: 'Die Strahlen sind vorgegeben, mehr als nötig',
    medium: 'Gerade genug Strahlen sind vorgegeben',
    hard: 'Du musst ein Atom annehmen',
    setting: 'Versteck Atome für andere',
  },
  journey,

  score: 'Punkte',
  par: 'Par',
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
    try: 'Berühr eine Marke, um ihren Strahl gratis an deinen Atomen zu testen.',
    press: 'Halt ein Feld gedrückt für die andere Markierung.',
    pinch: 'Mit zwei Fingern zoomst und verschiebst du.',
  },

  trial: {
    name: 'Strahl testen',
    exits: (entrance) => `Mit deinen Atomen tritt er bei ${entrance} aus.`,
    absorbed: 'Mit deinen Atomen wird er absorbiert.',
    reflected: 'Mit deinen Atomen wird er reflektiert.',
    agrees: 'Das passt zur Marke.',
    differs: 'Das passt nicht zur Marke.',
    tick: 'Abhaken',
    untick: 'Haken weg',
    ticked: 'abgehakt',
    unticked: 'Haken entfernt',
  },
  bookmark: {
    bookmarked: 'Merker gesetzt.',
    returned: 'Zurück am Merker.',
    kept: 'Markierungen behalten, Merker entfernt.',
  },

  techniques: {
    count: 'Abzählen',
    lastAtom: 'Letztes Atom',
    entrance: 'Eingang',
    trace: 'Spur',
    remedy: 'Einzige Rettung',
    route: 'Einziger Weg',
    whatIf: 'Was wäre wenn',
    chain: 'Kurze Kette',
  },
  reasons: {
    count: 'Es sind so viele Felder übrig wie Atome, also liegt auf jedem eines.',
    lastAtom: 'Ein Atom fehlt, und nur ein Feld erklärt alle leuchtenden Marken.',
    entrance: 'Vor einer weißen Marke ist das Feld leer. Vor einer mit Zahl auch die zwei daneben.',
    trace: 'So weit ist der Weg sicher. Ein Atom auf einem hellen Feld passt nicht zur Marke.',
    remedy: 'Dieser Strahl geht fehl, und nur ein Atom auf dem leuchtenden Feld ändert das.',
    route: 'Jeder andere Weg zu dieser Marke ist versperrt oder braucht zu viele Atome.',
    whatIf: 'Mit einem Atom auf A käme dieser Strahl nicht zu seiner Marke.',
    chain: 'Ein Atom auf A verlangt eines auf B. Dann verfehlt der gestrichelte Strahl seine Marke.',
  },
  where: {
    markers: (count) => `Sieh dir die ${plural(count, { one: 'leuchtende Marke', other: 'leuchtenden Marken' })} an.`,
    squares: 'Zähl die übrigen Felder.',
    mistake: 'Eine deiner Markierungen ist falsch. Prüf sie an dem, was leuchtet.',
    search: 'Hier greift keine Technik, aber eine Suche hat etwas gefunden.',
    fire: 'Noch greift keine Technik. Sieh dir den leuchtenden Eingang an.',
  },
  why: {
    allFound: 'Alle Atome sind gefunden, also sind die anderen Felder leer.',
    wrongGuess: 'Mit dem leuchtenden Atom hat dieser Strahl keinen Weg zu seiner Marke.',
    wrongNote: 'Ist das leuchtende Feld leer, hat dieser Strahl keinen Weg zu seiner Marke.',
    together: 'Kein Strahl allein zeigt es, aber zusammen widerlegen sie die leuchtende Markierung.',
    contradiction: 'Mit deinen Atomen hat dieser Strahl keinen Weg zu seiner Marke.',
    search: 'Alle Lösungen, die zu deinen Strahlen passen, sind dort gleich, wo es leuchtet.',
    twins: 'Mehrere Lösungen passen zu allen Strahlen, und jede zählt.',
    fire: 'Ein Strahl von hier lohnt sich: Er dürfte am meisten verraten.',
    done: 'Deine Atome passen, und kein Strahl kann daran etwas ändern.',
  },
  moves: {
    atom: (square) => `In ${square} liegt ein Atom.`,
    atoms: (count) => `Auf ${count} Feldern liegt ein Atom.`,
    empty: (square) => `${square} ist leer.`,
    empties: (count) => `${count} Felder sind leer.`,
    choice: (square) => `In einer davon liegt in ${square} ein Atom.`,
    cleared: (square) => `${square} ist wieder frei.`,
    contradiction: 'Entferne ein Atom auf oder neben dem gestrichelten Weg.',
    fire: (entrance) => `Feuere von ${entrance}.`,
  },
  lit: (names, others) => (others > 0 ? `Es leuchtet: ${names}; und ${others} mehr.` : `Es leuchtet: ${names}.`),
  doIt: 'Los',

  allFound: 'Alle Atome gefunden!',
  someFound: (found, atoms) => `${found} von ${atoms} Atomen gefunden`,
  tallies: { found: 'gefunden', missed: 'übersehen', wrong: 'falsch' },
  sum: (markers, penalty) =>
    penalty > 0
      ? `${markers + penalty} Punkte: ${markers} für Marken, ${penalty} für Übersehenes`
      : `Punkte: ${markers}`,
  againstPar: (par, over) =>
    over === 0 ? `genau Par (${par})` : `${Math.abs(over)} ${over > 0 ? 'über' : 'unter'} Par (${par})`,
  place: (place) => (place === 1 ? 'neuer Rekord' : `Platz ${place}`),
  twin: 'Deine Lösung weicht von der versteckten (Atome mit Bahnen) ab, ergibt aber an jedem Eingang dasselbe. Darum zählt sie.',
  study: 'Berühr einen Eingang, um den Weg seines Strahls zu sehen.',

  badLink: {
    form: 'In diesem Link muss „layout“ Atome als x.y mit Bindestrichen aufzählen, etwa 1.3-4.5-6.0.',
    outside: (place, size) =>
      `In diesem Link hat „layout“ ein Atom bei ${place}, außerhalb der Kammer: x und y gehen von 0 bis ${size - 1}.`,
    repeated: (place) => `In diesem Link nennt „layout“ das Atom bei ${place} doppelt. Auf ein Feld passt nur eines.`,
    count: (least, most) => `In diesem Link muss „layout“ ${least} bis ${most} Atome enthalten.`,
    otherCount: (said, placed) =>
      `In diesem Link steht „atoms“ auf ${said}, das Rätsel hat aber ${placed}. Setz es auf ${placed} oder lass es weg.`,
    deduceWithBoard: 'In diesem Link steht „mode“ auf deduce. Dazu gehört „seed“, aber weder „layout“ noch „puzzle“.',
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
  trialText:
    'Berühr eine Marke, um zu sehen, welchen Weg ihr Strahl mit deinen Atomen nähme. Passt er nicht zur Marke, ist er gestrichelt. Das kostet nichts und weiß nichts von den versteckten Atomen. Hak einen Strahl ab, wenn du ihn erklärt hast.',
  bookmarkText:
    'Setz den Merker, bevor du eine Idee ausprobierst. „Zum Merker“ stellt deine Markierungen wieder her, sooft du willst.',
  score: 'Wenig Punkte sind gut',
  scoreText:
    'Jede Marke kostet 1 Punkt, ein austretender Strahl also 2. Jedes übersehene Atom kostet 5. Par ist ein gutes Ergebnis für diese Größe und Atomzahl. „Wie war ich?“ beendet das Spiel; dafür dürfen höchstens so viele Atome gesetzt sein, wie es gibt. Gefundene Atome sind kariert, übersehene tragen ein „!“, falsch gesetzte ein Kreuz.',
  hints: 'Tipps und Techniken',
  hintText:
    'Ein Tipp kommt in drei Schritten: wo, warum, und der Zug. Er kennt nur die Marken und nimmt die leichteste dieser Techniken. Er kostet nichts, wird aber beim Ergebnis vermerkt.',
  worked: {
    count: 'Zwei Atome fehlen, und alle Felder bis auf zwei sind ausgeschlossen. Dort liegen sie also.',
    lastAtom:
      'Fehlt nur ein Atom, such das Feld, das alle Marken erklärt. Hier wurden beide Strahlen absorbiert, also liegt es auf ihrer Kreuzung.',
    entrance:
      'Ein Strahl mit Zahl kam hinein, also sind an beiden Enden je drei Felder leer. Eine weiße Marke schließt nur das Feld vor sich aus, eine schwarze keines.',
    trace:
      'Folge einem Strahl, solange du die Felder neben ihm kennst. Dieser wurde nicht absorbiert, also ist auch das Feld vor ihm leer.',
    remedy:
      'Folge einem Strahl, als wären alle offenen Felder leer. Dieser würde seine Marke verfehlen, und er kommt nur an einem offenen Feld vorbei. Dort muss ein Atom liegen.',
    route:
      'Zwei Atome fehlen, und sie bringen diesen Strahl nur auf einem Weg zur Marke: mit einem Knick. Hinter der Ecke liegt ein Atom, und die Felder auf und neben dem Weg sind leer.',
    whatIf:
      'Nimm ein Atom auf A an. Es würde den Strahl unaufhaltsam an der falschen Stelle hinauslenken. Also ist A leer.',
    chain:
      'Zwei Atome fehlen. Läge eines auf A, bräuchte Strahl 1 das andere auf B. Dann könnte nichts den gestrichelten Strahl absorbieren. Also ist A leer.',
  },
  tips: 'Ratschläge',
  tipList: [
    'Fang klein an: 6 × 6 mit 3 Atomen, oder mit der Reise.',
    'Feuere zum Üben alle Strahlen und sieh dir die Lösung an. Danach zeigt jeder Eingang seinen Weg.',
    'Ein Strahl biegt ein Feld früher ab: Das Atom liegt schräg hinter der Ecke.',
    'Manche Anordnungen kann kein Strahl unterscheiden. Faire Rätsel lassen sie aus; sonst zählt jede davon als richtig.',
    'Mit „Rätsel stellen“ im Menü versteckst du Atome für andere.',
  ],
  controls: 'Steuerung',
  controlList: [
    ['Berühren, schieben, loslassen', 'Zielen, dann feuern oder setzen. Woanders loslassen bricht ab.'],
    ['Streichen', 'Felder als leer notieren, wenn der Schalter auf Leer steht'],
    [
      'Halten oder Rechtsklick',
      'Die andere Markierung setzen oder eine Marke abhaken, wenn die Felder groß genug zum Halten sind',
    ],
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
    bookmark: 'Merker setzen oder dorthin zurück',
  },
};

export const texts: Texts = { game, help };
