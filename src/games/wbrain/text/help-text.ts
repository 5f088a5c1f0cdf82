import type { Rows, Translations } from '../../../i18n/language.ts';

const en = {
  move: 'A move',
  moveText:
    'Fill the play grid so that it equals the goal. Choose an empty square: it becomes 1, and each filled neighbour goes up by one. After 4 comes 1. Any order that gives the goal wins.',
  rule: 'The rule that solves it',
  ruleText:
    'Each empty neighbour will raise a square once. So play a 3 when it has two empty neighbours, a 2 when it has one, and a 1 when it has none. Four more make no difference, and there lies the puzzle.',
  levels: 'Levels 0 to 3',
  levelsText: 'The level decides which squares are neighbours. Tap the size at the top to change size or level.',
  stuck: 'When you are stuck',
  stuckText:
    'Hint shows a move that leads to a win, or how many moves to take back. Warn me, in the options, flags a square as soon as it cannot match. Either marks the game in the scores. Retry empties the grid and counts as one undo. The menu has a short lesson.',
  controls: 'Controls',
  controlList: [
    ['Touch, then lift', 'See the neighbours, then play. Slide off the grid to cancel.'],
    ['Swipe outside the grid', 'Left to undo, right to redo'],
    ['Pinch', 'Zoom a large grid'],
    ['Arrows, Enter', 'Choose and play'],
  ] as Rows,
};

const de: typeof en = {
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

export const helpText: Translations<typeof en> = { en, de };
