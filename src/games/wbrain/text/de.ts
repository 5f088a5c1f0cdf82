import { pluralIn } from '../../../i18n/grammar.ts';
import type { Place } from '../rules/board.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('de');
const counted = (many: number, one: string, other: string): string => `${many} ${plural(many, { one, other })}`;
const undoCount = (undos: number): string =>
  undos === 0 ? 'ohne Rücknahme' : `mit ${counted(undos, 'Rücknahme', 'Rücknahmen')}`;
const where = ({ row, column }: Place): string => `Zeile ${row}, Spalte ${column}`;
const company = (empty: number): string => {
  if (empty === 0) return 'Ohne leere Nachbarn';
  return `Mit ${plural(empty, { one: 'einem', other: String(empty) })} leeren Nachbarn`;
};

const game: Texts['game'] = {
  credit: 'Eine inoffizielle Neufassung von WBrain, Sean Russells Amiga-Spiel von 1993, nach Andre Wichmanns Brain.',
  saved: {
    name: (rows, cols, level) => `${rows} × ${cols}, Stufe ${level}`,
    progress: (filled, squares) => `${filled} von ${squares} Feldern`,
  },
  tableName: (table) =>
    table
      .replace(/^(\d+)x(\d+)-(\d)-/, '$1 × $2, Stufe $3: ')
      .replace(/time$/, 'Bestzeit')
      .replace(/undos$/, 'wenigste Rücknahmen'),
  markName: (mark) => (mark === 'hinted' ? 'mit Tipps' : 'mit Warnungen'),

  playGrid: 'Spielfeld',
  goal: 'Ziel',
  time: 'Zeit',
  undos: 'Zurück',
  level: (level) => `Stufe ${level}`,
  changeBoard: (rows, cols, level) => `${rows} × ${cols}, Stufe ${level}: Zeilen, Spalten oder Stufe ändern`,
  square: (place, value) => `${where(place)}: ${value || 'leer'}, Ziel ${place.goal}`,
  keys: {
    undo: 'Zurück',
    redo: 'Vor',
    hint: 'Tipp',
    retry: 'Leeren',
    new: 'Neu',
    info: 'Info',
    share: 'Teilen',
    scores: 'Rekorde',
    games: 'Deine Spiele',
  },
  zoom: 'Zoom',
  takeBack: (moves) => `${moves} zurück`,
  startLesson: 'Lektion',
  shareGoal: 'Dieses Ziel teilen',

  news: {
    progress: (latest, left) =>
      `${latest ? `Letzter Zug: ${where(latest)}.` : 'Das Spielfeld ist leer.'} Noch ${counted(left, 'Feld', 'Felder')}.`,
    solved: (time, undos) => `Gelöst${time ? ` in ${time}` : ''}${undos === null ? '' : `, ${undoCount(undos)}`}.`,
    bestTime: 'Deine Bestzeit!',
    fewestUndos: 'So wenige waren es noch nie!',
    differ: (squares) => `Alles voll, aber ${counted(squares, 'Feld weicht', 'Felder weichen')} vom Ziel ab.`,
    endsWrong: (place, end) => `${where(place)} endet als ${end}, das Ziel ist aber ${place.goal}.`,
    leftShort: (place) => `${where(place)} hat zu wenige leere Nachbarn für eine ${place.goal}.`,
    play: (place, empty) => `Spiele ${where(place)}. ${company(empty)} wird daraus eine ${place.goal}.`,
    hopeless: 'So geht es nicht mehr auf.',
    noWayFound: 'Von hier fand sich kein Weg.',
    back: (moves) => `Nimm ${counted(moves, 'Zug', 'Züge')} zurück.`,
    undecided: 'Die Suche konnte nicht klären, ob dieses Ziel erreichbar ist.',
    neighbours: (empty) => `${company(empty)}.`,
    raised: (squares) => `${counted(squares, 'Nachbar', 'Nachbarn')} erhöht.`,
    filled: (place) => `${where(place)} ist schon belegt.`,
    ringed: (place) => `Umrandet: ${where(place)}.`,
    flagged: 'Kann sein Ziel nicht erreichen.',
    undone: 'Zurückgenommen.',
    wouldEnd: (place, empty, end) => `${company(empty)} wird daraus eine ${end}. Das Ziel ist ${place.goal}.`,
  },

  tips: {
    play: 'Baue das Ziel nach. Berühren zeigt die Nachbarn, Loslassen setzt.',
    swipe: 'Wische neben dem Spielfeld nach links oder rechts: Zug zurück oder vor.',
    warn: 'Diese Stufe ist schwer. „Warnen“ in den Optionen zählt für dich mit.',
    pinch: 'Mit zwei Fingern kannst du zoomen und schieben.',
  },

  lesson: [
    [
      'Fülle das Spielfeld so, dass es dem Ziel gleicht. Tippe auf das umrandete Feld: Ein leeres Feld wird zur 1.',
      'Jetzt dieses. Es teilt keine Seite mit dem ersten, also ändert sich sonst nichts.',
      'Dieses hat zwei gefüllte Nachbarn. Sieh zu, wie beide um eins steigen.',
      'Die Regel: Ein Feld endet als 1 plus seine leeren Nachbarn, denn jeder erhöht es einmal. Diese 3 hat zwei und ist dran.',
      'Jetzt du. Eine 3 braucht zwei leere Nachbarn, eine 2 einen und eine 1 keinen.',
    ],
    [
      'Nach der 4 kommt die 1. Die Mitte hat vier leere Nachbarn und läuft einmal ganz herum. Spiele sie zuerst.',
      'Fülle nun den Rest. Suche ein Feld, dessen Ziel um 1 größer ist als die Zahl seiner leeren Nachbarn.',
    ],
    [
      'Auf Stufe 1 zählen auch die Diagonalen. Dieses Feld hat fünf Nachbarn: Vier sind eine Runde, einer macht es zur 2.',
      'Halte ein Feld, um seine Nachbarn zu sehen. Zähle die leeren und lass je vier davon weg.',
    ],
    [
      'Stufe 2 reicht zwei Felder geradeaus, aber nicht schräg. Diese Ecke hat drei Nachbarn.',
      'Das gilt auch über gefüllte Felder hinweg. In den Ecken gibt es am wenigsten zu zählen.',
    ],
    [
      'Stufe 3 umfasst alles im Umkreis von zwei Feldern. Dieses hat sieben Nachbarn: 1 + 7 läuft herum bis zur 4.',
      'Fülle die Ränder früh und schneide kein Feld ab. Im echten Spiel zählt „Warnen“ in den Optionen für dich mit.',
    ],
  ],
  stageSolved: 'Gelöst! Weiter zur nächsten Aufgabe.',
  lessonSolved: 'Gelöst! Mehr musst du nicht wissen.',

  options: {
    rows: 'Zeilen',
    cols: 'Spalten',
    level: 'Stufe',
    reaches: ['Oben, unten, links und rechts', 'Auch diagonal', 'Zwei Felder geradeaus', 'Alles bis zwei Felder weit'],
    sizeNote: (squares) =>
      `Eine andere Größe oder Stufe ergibt ein neues Ziel. Es sind mindestens ${squares} Felder. Üblich ist 8 × 8; beginne mit 5 × 5.`,
    grids: 'Ansicht',
    gridChoices: { auto: 'Auto', apart: 'Getrennt', combined: 'Vereint' },
    gridsNote: '„Vereint“ zeigt das Ziel in jedem Feld. „Auto“ tut das, wenn der Platz knapp ist.',
    warn: 'Warnen',
    warnNote: 'Zählt die Nachbarn für dich und zeigt Felder, die nicht mehr aufgehen. Das Spiel wird gekennzeichnet.',
    timer: 'Uhr',
    scores: 'Rekorde führen',
  },

  badLink: {
    tooSmall: (squares, least) =>
      `In diesem Link muss „rows“ mal „cols“ mindestens ${least} ergeben, nicht ${squares}.`,
    notDigits: 'In diesem Link darf „goal“ nur die Ziffern 1 bis 4 enthalten.',
    wrongLength: (rows, cols, length) =>
      `In diesem Link braucht „goal“ ${rows * cols} Ziffern für ${rows} Zeilen und ${cols} Spalten, hat aber ${length}.`,
    unreachable: (reason) => `Das Ziel („goal“) in diesem Link ist nicht erreichbar. ${reason}`,
    tooHigh: (place) => `${where(place)} hat zu wenige Nachbarn, um bis zur ${place.goal} zu steigen.`,
    flaws: {
      'no-one': 'Das zuletzt gespielte Feld bleibt eine 1, und dieses Ziel hat keine.',
      sum: 'Jedes Nachbarpaar erhöht genau ein Feld einmal, und dazu passt die Summe der Zahlen nicht.',
      'no-order': 'Eine vollständige Suche hat gezeigt, dass keine Zugfolge dorthin führt.',
    },
  },
};

const help: Texts['help'] = {
  move: 'Ein Zug',
  moveText:
    'Fülle das Spielfeld so, dass es dem Ziel gleicht. Wähle ein leeres Feld: Es wird zur 1, und jeder gefüllte Nachbar steigt um eins. Nach der 4 kommt die 1. Jede Reihenfolge, die das Ziel ergibt, gewinnt.',
  rule: 'Die Regel zum Lösen',
  ruleText:
    'Jeder leere Nachbar wird ein Feld einmal erhöhen. Spiele eine 3 also bei zwei leeren Nachbarn, eine 2 bei einem und eine 1 bei keinem. Vier mehr ändern nichts, und genau darin liegt das Rätsel.',
  levels: 'Stufen 0 bis 3',
  levelsText:
    'Die Stufe bestimmt, welche Felder Nachbarn sind. Tippe oben auf die Größe, um Größe oder Stufe zu ändern.',
  stuck: 'Wenn du feststeckst',
  stuckText:
    '„Tipp“ zeigt einen Zug, der zum Ziel führt, oder wie viele Züge du zurücknehmen solltest. „Warnen“ in den Optionen meldet ein Feld, sobald es nicht mehr aufgeht. Beides wird in den Rekorden vermerkt. „Leeren“ beginnt von vorn und zählt als eine Rücknahme. Im Menü gibt es eine kurze Lektion.',
  controls: 'Steuerung',
  controlList: [
    ['Berühren, loslassen', 'Nachbarn sehen, dann setzen. Zum Abbrechen vom Spielfeld gleiten.'],
    ['Neben dem Spielfeld wischen', 'Nach links zurück, nach rechts vor'],
    ['Zwei Finger', 'Großes Spielfeld zoomen'],
    ['Pfeile, Eingabe', 'Wählen und setzen'],
  ],
};

export const texts: Texts = { game, help };
