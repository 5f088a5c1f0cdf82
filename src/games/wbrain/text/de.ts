import { pluralIn } from '../../../i18n/grammar.ts';
import type { Place } from '../rules/board.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('de');
const counted = (many: number, one: string, other: string): string => `${many} ${plural(many, { one, other })}`;
const undoCount = (undos: number): string =>
  undos === 0 ? 'ohne Rücknahme' : `mit ${counted(undos, 'Rücknahme', 'Rücknahmen')}`;
const where = ({ row, column }: Place): string => `Zeile ${row}, Spalte ${column}`;
const openOnes = (open: number): string =>
  open === 0 ? 'keine offenen Nachbarn' : `${plural(open, { one: 'einen offenen', other: `${open} offene` })} Nachbarn`;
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
      .replace(': clues-', ', ohne Raten: ')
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
  withClue: (square, need) => `${square}, braucht ${need}`,
  withTurn: (square, move) => `${square}, vertagt auf Zug ${move}`,
  keys: {
    undo: 'Zurück',
    redo: 'Vor',
    aside: 'Später',
    hint: 'Tipp',
    bookmark: 'Merken',
    accept: 'Taste neben der Meldung',
    retry: 'Leeren',
    new: 'Neu',
    info: 'Info',
    share: 'Teilen',
    scores: 'Rekorde',
    games: 'Deine Spiele',
  },
  zoom: 'Zoom',
  takeBack: (moves) => `${moves} zurück`,
  playOut: 'Alle spielen',
  aboutFreePlay: 'Jede Größe und Stufe',
  shareGoal: 'Dieses Ziel teilen',

  news: {
    progress: (latest, left) =>
      `${latest ? `Letzter Zug: ${where(latest)}.` : 'Das Spielfeld ist leer.'} Noch ${counted(left, 'Feld', 'Felder')}.`,
    solved: (time, undos, marks) =>
      `Gelöst${time ? ` in ${time}` : ''}${undos === null ? '' : `, ${undoCount(undos)}`}${marks && ` (${marks})`}.`,
    practice: 'Das war zur Übung: Dein erster Versuch zählt.',
    par: (time) => `Par ist ${time}.`,
    bestTime: 'Deine Bestzeit!',
    fewestUndos: 'So wenige waren es noch nie!',
    differ: (squares) => `Alles voll, aber ${counted(squares, 'Feld weicht', 'Felder weichen')} vom Ziel ab.`,
    endsWrong: (place, end) => `${where(place)} endet als ${end}, das Ziel ist aber ${place.goal}.`,
    leftShort: (place) => `${where(place)} hat zu wenige leere Nachbarn für eine ${place.goal}.`,
    undecided: 'Die Suche konnte nicht klären, ob dieses Ziel erreichbar ist.',
    neighbours: (empty) => `${company(empty)}.`,
    raised: (squares) => `${counted(squares, 'Nachbar', 'Nachbarn')} erhöht.`,
    filled: (place) => `${where(place)} ist schon belegt.`,
    framed: (place) => `Umrandet: ${where(place)}.`,
    flagged: 'Kann sein Ziel nicht erreichen.',
    undone: 'Zurückgenommen.',
    crossed: (place) => `Mit Kreuz: ${where(place)}.`,
    lit: 'Hell.',
    guided: 'Folge der Anleitung',
    count: (need, open) => `Braucht ${need} und hat ${openOnes(open)}.`,
    setAside: (place) => `${where(place)} ist vertagt.`,
    rubbedOut: (place) => `${where(place)} ist wieder offen.`,
    pencil: 'Tippen vertagt jetzt ein Feld oder radiert es frei. Zum Spielen tippe wieder auf „Später“.',
    playOut: 'Es bleiben nur die vertagten Felder.',
    wouldEnd: (place, empty, end) => `${company(empty)} wird daraus eine ${end}. Das Ziel ist ${place.goal}.`,
  },

  tips: {
    combined: 'Die Zahl im kleinen Kreis ist das Ziel des Feldes. Berühre ein Feld, Loslassen setzt.',
    play: 'Baue das Ziel nach. Berühren zeigt die Nachbarn, Loslassen setzt.',
    needs: 'Punkte oder eine Vorgabe zeigen, wie viele offene Nachbarn ein Feld beim Spielen braucht.',
    swipe: 'Wische neben dem Spielfeld nach links oder rechts: Zug zurück oder vor.',
    warn: 'Diese Stufe ist schwer. „Warnen“ in den Optionen zählt für dich mit.',
    pinch: 'Mit zwei Fingern kannst du zoomen und schieben.',
  },

  hints: {
    named: (name, words) => `${name}: ${words}`,
    look: ({ row }) => `Sieh dir Zeile ${row} an.`,
    play: (place) => `Spiele ${where(place)}.`,
    aside: (place) => `Vertage ${where(place)}.`,
    noTechnique: 'Hier greift keine Technik.',
    searched: 'Eine Suche fand einen Weg zum Ziel, der mit dem umrandeten Feld beginnt.',
    playSearched: (place, empty) => `Spiele ${where(place)}. ${company(empty)} wird daraus eine ${place.goal}.`,
    checkMark: (place) => `Prüfe das vertagte Feld in ${where(place)}.`,
    wrongMark: 'Dieses Feld wurde zu früh vertagt: Ein noch offener Nachbar muss nach ihm kommen.',
    doubtfulMark: 'Mit diesem Feld vertagt fand sich kein Weg zum Ziel.',
    rubOut: (place) => `Tippe auf ${where(place)}, um es wieder zu öffnen.`,
    lost: (move) => `Zug ${move} war falsch.`,
    offClues: (move) => `Zug ${move} widersprach den Vorgaben.`,
    playedAt: (place) => `Das war ${where(place)}.`,
    lostLater: (move) => `Zug ${move} war dann der Verlustzug.`,
    unguided: 'Von dort an müsstest du raten.',
    clash: 'Danach gingen die Felder mit Kreuz nicht mehr alle auf.',
    noShortProof: 'Keine Folge der übrigen Felder ergibt das Ziel.',
    hopeless: 'So geht es nicht mehr auf.',
    noWayFound: 'Von hier fand sich kein Weg.',
    back: (moves) => `Nimm ${counted(moves, 'Zug', 'Züge')} zurück.`,
  },

  reasons: {
    nowOrNever: (need) =>
      `Das umrandete Feld braucht ${openOnes(need)} und hat ${need === 0 ? 'keine mehr' : `nur noch ${need}`}.`,
    saveForLast: 'Das umrandete Feld braucht keine offenen Nachbarn und hat unter vier. Alle kommen vor ihm.',
    saveClueForLast: 'Die umrandete Vorgabe ist 0. Alle offenen Nachbarn kommen vor ihr.',
    onlyStart: 'Eines der hellen Felder muss anfangen, und nur das umrandete passt.',
    onlyEnd: 'Eines der hellen Felder kommt zuletzt, und nur das umrandete braucht keine Nachbarn.',
    whatIf: (isPlayed, steps) =>
      `${isPlayed ? 'Spielst' : 'Vertagst'} du das umrandete Feld, ${steps === 1 ? 'folgt Schritt 1' : `folgen Schritt 1 bis ${steps}`}, und das Feld mit Kreuz sitzt fest.`,
  },

  ideas: {
    nowOrNever: {
      name: 'Jetzt oder nie',
      about: 'Spiele ein Feld, wenn es so viele offene Nachbarn wie Punkte hat. Ein Kreis heißt: keine.',
      guide: [
        'Baue das Ziel nach. Tippe auf das umrandete Feld: Ein offenes Feld wird zur 1.',
        'Jetzt das Feld darunter. Jeder Zug erhöht die gefüllten Nachbarn um eins.',
        'Für eine 3 braucht dieses Feld zwei offene Nachbarn, wie die Punkte zeigen. Es hat genau zwei: Spiele es.',
      ],
    },
    onlyStart: {
      name: 'Einziger Anfang',
      about: 'Auch vier offene Nachbarn mehr passen. Passt in einer Gruppe nur ein Feld, spiele es.',
      guide: [
        'Nach der 4 kommt die 1. Vier offene Nachbarn drehen die Mitte ganz herum zur 1. Sonst passt nichts: Spiele sie.',
      ],
    },
    saveForLast: {
      name: 'Zum Schluss',
      about: 'Ein Kreis mit unter vier offenen Nachbarn kommt nach ihnen. Vertage ihn.',
      guide: [
        'Kein erster Zug ist sicher, also plane den letzten. Diese Ecke kommt nach ihren Nachbarn. Tippe auf „Später“, dann auf sie.',
        'Die Ecke ist vertagt, ihre Nachbarn brauchen einen weniger. Dieser braucht nun keinen: Vertage ihn auch.',
        'Ein Kreis steht auch für vier, also bleiben hier drei Punkte. Drei offene Nachbarn hat es. Schalte „Später“ aus und spiele es.',
      ],
    },
    clues: {
      name: 'Vorgaben',
      about: 'Spiele eine Vorgabe bei genau so vielen offenen Nachbarn. Eine 0 vertage.',
      guide: [
        'Jetzt zählen auch Diagonalen. Eine dunkle Zahl gibt genau vor, wie viele offene Nachbarn nötig sind. Hier sind es fünf: Spiele sie.',
      ],
    },
    onlyEnd: {
      name: 'Einziges Ende',
      about: 'Ein Feld kommt zuletzt. Hat eine Gruppe nur einen Kreis, vertage ihn.',
      guide: [
        'Ein Feld muss zuletzt kommen und braucht dann keine offenen Nachbarn. Das gilt nur für dieses: Vertage es.',
      ],
    },
    whatIf: {
      name: 'Angenommen',
      about: 'Ein Kreis mit vier offenen Nachbarn kommt zuerst oder zuletzt. Denke beides durch.',
      guide: [
        'Dieses Feld kommt zuerst oder zuletzt. Spielst du es, folgen 1 und 2, und das Feld mit Kreuz sitzt fest. Also vertage es.',
      ],
    },
  },

  journey: {
    goal: 'Drei Sterne: kein Tipp, keine Rücknahme.',
    aboutStars: 'Ein Stern fürs Lösen, zwei ohne Tipp, drei auch ohne Rücknahme.',
    withoutUndos: 'ohne Rücknahme lösen',
    levels: [
      'Hier sind auch Diagonalen Nachbarn. Halte ein Feld, um sie zu sehen.',
      'Hier reichen Nachbarn zwei Felder geradeaus. Halte ein Feld, um sie zu sehen.',
      'Hier ist alles bis zwei Felder weit Nachbar. Halte ein Feld zum Zählen.',
    ],
    solved: 'Gelöst!',
  },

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
    clues: 'Ohne Raten',
    cluesNote:
      'Ein neues Ziel zeigt gerade genug Vorgaben, um es mit Logik zu lösen. Eine Änderung beginnt ein neues Spiel.',
    warn: 'Warnen',
    warnNote:
      'Meldet einen Verlustzug sofort und zählt die Nachbarn für dich. Das Spiel wird gekennzeichnet. Nicht auf der Reise.',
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
    cluesWithoutGoal: 'In diesem Link muss „clues“ on oder off sein, wenn „goal“ fehlt.',
    notClues: (squares) =>
      `In diesem Link muss „clues“ on, off oder ${squares} Zeichen lang sein, jedes x, 0 bis 9 oder a bis o.`,
    impossibleClue: (place) =>
      `In diesem Link gibt „clues“ für ${where(place)} eine Zahl vor, die nicht zu Ziel oder Nachbarn passt.`,
    cluesLeadNowhere: 'In diesem Link führen die Vorgaben („clues“) nicht zum Ziel.',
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
  ideas: {
    nowOrNever:
      'Die Punkte zeigen, wie viele offene Nachbarn ein Feld braucht, wenn du es spielst. Ein Kreis heißt: keine. Die umrandete 3 braucht zwei und hat genau zwei. Käme einer vor ihr dran, fehlte er ihr. Spiele sie also jetzt.',
    onlyStart:
      'Ein Feld passt, wenn es so viele offene Nachbarn hat, wie es braucht, oder 4, 8 oder 12 mehr. Offene Felder, die zusammenhängen, bilden eine Gruppe, und eines davon muss anfangen. Hier passt nur die Mitte: Sie braucht keine und hat vier.',
    saveForLast:
      'Das umrandete Feld braucht keine und hat weniger als vier, kommt also nach seinen offenen Nachbarn. Vertage es mit „Später“: Seine Zahl ist der Zug, in dem es drankommt. Es ist dann nicht mehr offen, und jeder Nachbar braucht einen weniger. Aus einem Kreis werden drei Punkte. Am Ende spielst du alle vertagten Felder auf einmal.',
    clues:
      'Bei vielen Nachbarn kann eine 2 einen, fünf oder neun brauchen. Eine Vorgabe nennt die genaue Zahl. Das umrandete Feld braucht fünf und hat fünf: Spiele es. Eine Vorgabe von 0 kannst du immer vertagen. „Ohne Raten“ in den Optionen zeigt gerade genug Vorgaben.',
    onlyEnd:
      'Ein Feld jeder Gruppe kommt zuletzt und braucht dann keine offenen Nachbarn. Hier gilt das nur für das umrandete. Vertage es, obwohl es mehr als vier hat.',
    whatIf:
      'Ein Feld, das keine braucht und vier hat, kommt zuerst oder zuletzt. Nimm eines an und folge bis zu drei Schritte weit dem, was es erzwingt. Hier sitzt danach das Feld mit dem Kreuz fest, also stimmt das andere.',
  },
  levels: 'Stufen 0 bis 3',
  levelsText:
    'Die Stufe bestimmt, welche Felder Nachbarn sind. Tippe oben auf die Größe, um Größe oder Stufe zu ändern.',
  stuck: 'Wenn du feststeckst',
  stuckText:
    'Tippe dreimal auf „Tipp“: für den Ort, den Grund und den Zug. Ein Fehler geht vor. In einer Sackgasse nennt das Spiel den Verlustzug, mit „Warnen“ sofort. Tipps und Warnungen werden in den Rekorden vermerkt.',
  bookmarkText:
    'Setze mit „Merken“ einen Merker, probiere etwas aus und kehre dorthin zurück. Das zählt als eine Rücknahme, genau wie „Leeren“.',
  controls: 'Steuerung',
  controlList: [
    ['Berühren, loslassen', 'Nachbarn sehen, dann setzen. Zum Abbrechen vom Spielfeld gleiten.'],
    ['Neben dem Spielfeld wischen', 'Nach links zurück, nach rechts vor'],
    ['„Später“, dann ein Feld', 'Vertagen oder wieder öffnen'],
    ['Zwei Finger', 'Großes Spielfeld zoomen'],
    ['Pfeile, Eingabe', 'Wählen und setzen'],
  ],
};

export const texts: Texts = { game, help };
