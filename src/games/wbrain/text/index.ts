import type { Translations } from '../../../i18n/language.ts';
import type { Place } from '../rules/places.ts';

const countEn = (many: number, thing: string): string => `${many} ${thing}${many === 1 ? '' : 's'}`;
const undosEn = (undos: number): string => (undos === 0 ? 'no undos' : countEn(undos, 'undo'));
const whereEn = ({ row, column }: Place): string => `Row ${row}, column ${column}`;
const companyEn = (empty: number): string => (empty === 0 ? 'no empty neighbours' : countEn(empty, 'empty neighbour'));

const en = {
  credit: 'An unofficial remake of WBrain, Sean Russell’s Amiga game of 1993, after Andre Wichmann’s Brain.',
  saved: {
    name: (rows: number, cols: number, level: number): string => `${rows} × ${cols}, level ${level}`,
    progress: (filled: number, squares: number): string => `${filled} of ${squares} squares`,
  },
  tableName: (table: string): string =>
    table
      .replace(/^(\d+)x(\d+)-(\d)-/, '$1 × $2, level $3: ')
      .replace(/time$/, 'best time')
      .replace(/undos$/, 'fewest undos'),
  markName: (mark: string): string => (mark === 'hinted' ? 'with hints' : 'with warnings'),

  playGrid: 'Play grid',
  goal: 'Goal',
  time: 'Time',
  undos: 'Undos',
  level: (level: number): string => `Level ${level}`,
  changeBoard: (rows: number, cols: number, level: number): string =>
    `${rows} × ${cols}, level ${level}: change rows, columns or level`,
  square: (place: Place, value: number): string => `${whereEn(place)}: ${value || 'empty'}, goal ${place.goal}`,
  keys: {
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    retry: 'Retry',
    new: 'New',
    info: 'Info',
    share: 'Share',
    scores: 'Scores',
    games: 'Your games',
  },
  zoom: 'Zoom',
  takeBack: (moves: number): string => `Undo ${moves}`,
  startLesson: 'Lesson',
  shareGoal: 'Share this goal',

  news: {
    progress: (latest: Place | null, left: number): string =>
      `${latest ? `Last move: ${whereEn(latest).toLowerCase()}.` : 'The grid is empty.'} ${countEn(left, 'square')} to go.`,
    solved: (time: string | null, undos: number | null): string =>
      `Solved${time ? ` in ${time}` : ''}${undos === null ? '' : ` with ${undosEn(undos)}`}.`,
    bestTime: 'Your best time!',
    fewestUndos: 'Your fewest undos!',
    differ: (squares: number): string =>
      `The grid is full, but ${countEn(squares, 'square')} ${squares === 1 ? 'differs' : 'differ'} from the goal.`,
    endsWrong: (place: Place, end: number): string =>
      `${whereEn(place)} will end as ${end}, but its goal is ${place.goal}.`,
    leftShort: (place: Place): string => `${whereEn(place)} has too few empty neighbours left to reach ${place.goal}.`,
    play: (place: Place, empty: number): string =>
      `Play ${whereEn(place).toLowerCase()}. With ${companyEn(empty)} it ends as ${place.goal}.`,
    hopeless: 'This cannot be finished.',
    noWayFound: 'No way on was found from here.',
    back: (moves: number): string => `Take back ${countEn(moves, 'move')}.`,
    undecided: 'The search could not decide whether this goal can be reached.',
    neighbours: (empty: number): string => `With ${companyEn(empty)}.`,
    raised: (squares: number): string => `${countEn(squares, 'neighbour')} went up.`,
    filled: (place: Place): string => `${whereEn(place)} is filled already.`,
    ringed: (place: Place): string => `Ringed: ${whereEn(place).toLowerCase()}.`,
    flagged: 'Cannot match its goal.',
    undone: 'Undone.',
    wouldEnd: (place: Place, empty: number, end: number): string =>
      `With ${companyEn(empty)} it ends as ${end}. Its goal is ${place.goal}.`,
  },

  tips: {
    play: 'Match the goal. Touch a square to see its neighbours, and lift to play.',
    swipe: 'Swipe left or right outside the grid to undo or redo.',
    warn: 'This level is hard. Warn me, in the options, counts for you.',
    pinch: 'Pinch to zoom, and move with two fingers.',
  },

  /** For each board: what is said at each move that is pointed out, and then for the rest. */
  lesson: [
    [
      'Fill the grid so that it matches the goal. Tap the ringed square: an empty square becomes 1.',
      'Now this one. It shares no side with the first, so nothing else changes.',
      'This one has two filled neighbours. Watch each go up by one.',
      'The rule: a square ends as 1 plus its empty neighbours, as each will raise it once. This 3 has two, so it is ready.',
      'Your turn. A 3 wants two empty neighbours, a 2 wants one, and a 1 wants none.',
    ],
    [
      'After 4 comes 1. The middle has four empty neighbours, so it goes all the way round to 1. Play it first.',
      'Now finish the grid. Look for a square whose goal is 1 more than its empty neighbours.',
    ],
    [
      'At level 1 the diagonals count too. This square has five neighbours: four go round, one is left, so it ends as 2.',
      'Hold a square to see its neighbours. Count the empty ones, and leave out every full four.',
    ],
    [
      'Level 2 reaches two squares in a straight line, and no diagonals. This corner has three neighbours.',
      'It reaches over filled squares too. Corners have the least to count, so look there first.',
    ],
    [
      'Level 3 takes in all that lies within two squares. This one has seven neighbours: 1 + 7 goes round to 4.',
      'Clear the edges early and leave no square cut off. In a real game, Warn me in the options counts for you.',
    ],
  ],
  stageSolved: 'Solved! On to the next.',
  lessonSolved: 'Solved! That is all there is to know.',

  options: {
    rows: 'Rows',
    cols: 'Columns',
    level: 'Level',
    reaches: ['Up, down, left and right', 'Diagonals too', 'Two squares in a straight line', 'All within two squares'],
    sizeNote: (squares: number): string =>
      `A change of size or level makes a new goal. A grid has at least ${squares} squares. 8 × 8 is standard; start with 5 × 5.`,
    grids: 'Grids',
    gridChoices: { auto: 'Auto', apart: 'Apart', combined: 'Combined' },
    gridsNote: 'Combined shows the goal inside each square. Auto does so when space is short.',
    warn: 'Warn me',
    warnNote: 'Counts neighbours for you and flags a square that cannot match. The game is marked.',
    timer: 'Timer',
    scores: 'Keep scores',
  },

  badLink: {
    tooSmall: (squares: number, least: number): string =>
      `In this link, “rows” times “cols” must be at least ${least}, but it is ${squares}.`,
    notDigits: 'In this link, “goal” must hold only the digits 1 to 4.',
    wrongLength: (rows: number, cols: number, length: number): string =>
      `In this link, “goal” must have ${rows * cols} digits for ${rows} rows and ${cols} columns, but it has ${length}.`,
    unreachable: (reason: string): string => `The “goal” in this link cannot be reached. ${reason}`,
    tooHigh: (place: Place): string => `${whereEn(place)} has too few neighbours to go up to ${place.goal}.`,
    flaws: {
      'no-one': 'The square played last stays 1, and this goal has no 1.',
      sum: 'Each pair of neighbours raises one square once, and its numbers do not add up to that.',
      'no-order': 'A complete search found that no order of moves makes it.',
    },
  },
};

const countDe = (many: number, one: string, more: string): string => `${many} ${many === 1 ? one : more}`;
const undosDe = (undos: number): string =>
  undos === 0 ? 'ohne Rücknahme' : `mit ${countDe(undos, 'Rücknahme', 'Rücknahmen')}`;
const whereDe = ({ row, column }: Place): string => `Zeile ${row}, Spalte ${column}`;
const companyDe = (empty: number): string => {
  if (empty === 0) return 'Ohne leere Nachbarn';
  return `Mit ${empty === 1 ? 'einem' : empty} leeren Nachbarn`;
};

const de: typeof en = {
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
  square: (place, value) => `${whereDe(place)}: ${value || 'leer'}, Ziel ${place.goal}`,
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
      `${latest ? `Letzter Zug: ${whereDe(latest)}.` : 'Das Spielfeld ist leer.'} Noch ${countDe(left, 'Feld', 'Felder')}.`,
    solved: (time, undos) => `Gelöst${time ? ` in ${time}` : ''}${undos === null ? '' : `, ${undosDe(undos)}`}.`,
    bestTime: 'Deine Bestzeit!',
    fewestUndos: 'So wenige waren es noch nie!',
    differ: (squares) => `Alles voll, aber ${countDe(squares, 'Feld weicht', 'Felder weichen')} vom Ziel ab.`,
    endsWrong: (place, end) => `${whereDe(place)} endet als ${end}, das Ziel ist aber ${place.goal}.`,
    leftShort: (place) => `${whereDe(place)} hat zu wenige leere Nachbarn für eine ${place.goal}.`,
    play: (place, empty) => `Spiele ${whereDe(place)}. ${companyDe(empty)} wird daraus eine ${place.goal}.`,
    hopeless: 'So geht es nicht mehr auf.',
    noWayFound: 'Von hier fand sich kein Weg.',
    back: (moves) => `Nimm ${countDe(moves, 'Zug', 'Züge')} zurück.`,
    undecided: 'Die Suche konnte nicht klären, ob dieses Ziel erreichbar ist.',
    neighbours: (empty) => `${companyDe(empty)}.`,
    raised: (squares) => `${countDe(squares, 'Nachbar', 'Nachbarn')} erhöht.`,
    filled: (place) => `${whereDe(place)} ist schon belegt.`,
    ringed: (place) => `Umrandet: ${whereDe(place)}.`,
    flagged: 'Kann sein Ziel nicht erreichen.',
    undone: 'Zurückgenommen.',
    wouldEnd: (place, empty, end) => `${companyDe(empty)} wird daraus eine ${end}. Das Ziel ist ${place.goal}.`,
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
    tooHigh: (place) => `${whereDe(place)} hat zu wenige Nachbarn, um bis zur ${place.goal} zu steigen.`,
    flaws: {
      'no-one': 'Das zuletzt gespielte Feld bleibt eine 1, und dieses Ziel hat keine.',
      sum: 'Jedes Nachbarpaar erhöht genau ein Feld einmal, und dazu passt die Summe der Zahlen nicht.',
      'no-order': 'Eine vollständige Suche hat gezeigt, dass keine Zugfolge dorthin führt.',
    },
  },
};

export type Text = typeof en;

export const wbrainText: Translations<Text> = { en, de };
