import { pluralIn } from '../../i18n/grammar.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('de');

const frame: Texts['frame'] = {
  play: 'Spielen',
  pause: 'Pause',
  paused: 'Pause',
  menu: 'Menü',
  backToGame: 'Zurück zum Spiel',
  newGame: 'Neues Spiel',
  lastIsKept: 'Neues Spiel. Das vorige steht unter „Deine Spiele“.',
  lastTryIsKept: 'Neustart. Der vorige Versuch steht unter „Deine Spiele“.',
  show: 'Zeigen',
  resumed: (title) => `Weiter geht’s: ${title}`,
  found: (title) => `Dein Spielstand ist wieder da: ${title}`,
  resume: 'Weiter',
  daily: (date) => `Tagesaufgabe ${date}`,
  journey: (board) => `Reise, Brett ${board}`,
  origins: {
    own: 'Dein Spiel',
    link: 'Aus einem Link',
    challenge: 'Herausforderung',
    level: 'Geteiltes Level',
    lesson: 'Lektion',
    setting: 'Dein Rätsel',
    test: 'Test',
    demo: 'Demo',
  },
  games: {
    none: 'Nichts ist angefangen. Ein Spiel steht hier ab deinem ersten Zug.',
    onScreen: 'gerade offen',
    cannotRead: 'nicht lesbar',
    delete: (title) => `${title} löschen`,
    deleted: (title) => `Gelöscht: ${title}`,
    undo: 'Rückgängig',
    limit: (games) =>
      `Bis zu ${games} Spiele werden aufbewahrt. Danach geht das am längsten nicht gespielte, aber nie dein eigenes neuestes in einem Modus.`,
    notRead: 'Der Speicher antwortet nicht, daher fehlen hier vielleicht Spiele. Sie sind nicht verloren.',
    notChanged: 'Das ging nicht: Speicher voll oder gesperrt.',
  },
  unreadable: 'Dein Spielstand ließ sich gerade nicht lesen: Der Speicher antwortet nicht.',
  tryAgain: 'Noch einmal',
  toEditor: 'Zurück zum Editor',
  sheets: {
    options: 'Optionen',
    help: 'Hilfe',
    scores: 'Rekorde',
    settings: 'Einstellungen',
    games: 'Deine Spiele',
    modes: 'Spielarten',
  },
  gameOver: 'Spiel vorbei',
  won: 'Gewonnen!',
  place: (place) => (place === 1 ? 'Neuer Rekord!' : `Platz ${place}!`),
  yourName: 'Dein Name',
  playAgain: 'Noch einmal',
  searching: 'Moment …',
  cancel: 'Abbrechen',
  nothingLost: 'Deine Spielstände sind unverändert.',
  openGame: (title) => `${title} öffnen`,
  elsewhere: 'Dieses Spiel ist jetzt in einem anderen Tab oder Fenster geöffnet.',
  continueHere: 'Hier weiterspielen',
  noSuchPage: (page) => `Dieses Spiel hat keine Seite namens „${page.slice(0, 40)}“.`,
  tooOld: 'Diesem Browser fehlt OffscreenCanvas. Die Spiele brauchen mindestens iOS 16.4, Chrome 111 oder Firefox 114.',
};

const challenge: Texts['challenge'] = {
  allowedDays: (today) => `ein schon angebrochener Tag in der Form ${today}`,
  daily: (date) => `Tagesaufgabe ${date}`,
  toBeat: (result) => `Zu schlagen: ${result}`,
  verdicts: {
    won: (result) => `${result} geschlagen!`,
    level: (result) => `Gleichstand: ${result}`,
    lost: (result) => `${result} bleibt vorn`,
  },
  earlierVerdicts: {
    won: (mine, theirs) => `Du lagst vorn: ${mine} zu ${theirs}`,
    level: (mine) => `Es war Gleichstand: ${mine}`,
    lost: (mine, theirs) => `Du lagst hinten: ${mine} zu ${theirs}`,
  },
  betterBut: (result, mark) => `Besser als ${result}, aber ${mark}`,
  practice: 'Übung',
  yours: (result) => `Du: ${result}`,
  points: (count, shown) => `${shown} ${plural(count, { one: 'Punkt', other: 'Punkte' })}`,
  dailyOf: (title, date) => `${title}, Tagesaufgabe vom ${date}`,
  lowerIsBetter: 'weniger ist besser',
  next: 'Weiter',
  yourDay: 'Zur Tagesbilanz',
  dare: 'Schaffst du es besser?',
  marks: { daily: 'Tagesaufgabe', speed: (percent) => `mit ${percent} % Tempo` },
};

const keys: Texts['keys'] = {
  title: 'Tasten',
  frame: { pause: 'Pause', help: 'Hilfe' },
  whereToChange: 'Die Tasten lassen sich in den Optionen des Spiels ändern. Esc hält immer an.',
  howToChange: 'Wähle eine Aktion und drücke dann ihre neue Taste.',
  press: 'Taste drücken …',
  none: 'Keine',
  reserved: 'Diese Taste ist fest vergeben. Drücke eine andere oder Esc.',
  changed: (action) => `„${action}“ hat eine neue Taste.`,
  exchanged: (action, other) => `„${action}“ hat eine neue Taste, übernommen von „${other}“.`,
  reset: 'Übliche Tasten',
  wereReset: 'Die Tasten sind wieder wie üblich belegt.',
};

const scores: Texts['scores'] = {
  columns: { place: 'Platz', who: 'Wer und wann', result: 'Ergebnis', share: 'Teilen' },
  share: (result) => `${result} teilen`,
  none: 'Noch keine Rekorde. Spiel eine Partie zu Ende, dann steht sie hier.',
  notPlayed: 'Noch keine Rekorde',
  unread: 'Deine Rekorde lassen sich gerade nicht lesen',
  table: 'Tabelle',
  played: 'Gespielt',
  best: 'Rekord',
  typical: 'Typisch',
  overTime: 'Verlauf',
  better: { highest: 'Mehr ist besser', lowest: 'Weniger ist besser' },
  chart: (count, first, last) =>
    `Ein Diagramm der letzten ${count} Ergebnisse, das erste ${first}, das neueste ${last}`,
  chartLater: 'Nach der zweiten Partie erscheint hier ein Diagramm.',
  latest: 'Zuletzt',
  name: 'Name',
  addName: 'Namen eintragen',
  rename: 'Namen ändern',
};

const daily: Texts['daily'] = {
  streak: 'Serie',
  longest: 'Längste',
  finished: 'Geschafft',
  unread: 'Deine Serie und die geschafften Tage lassen sich gerade nicht lesen.',
  today: 'Heute',
  playAll: 'Alle fünf spielen',
  playRest: 'Den Rest spielen',
  begun: 'Begonnen: weiterspielen',
  share: (title) => `Ergebnis in ${title} teilen`,
  rescue: (date) => `Noch kannst du deine Serie retten: ${date} spielen`,
  takes: (minutes) => `etwa ${minutes} Min.`,
  par: (result) => `Par ${result}`,
  summary: (done, of, atPar) => `${done} von ${of} geschafft, ${atPar} ohne Tipps im Par`,
  needsPoints: 'Ohne Punkte zählt das nicht für den Tag.',
  stamp: 'Alle fünf',
  shareDay: 'Den Tag teilen',
  asPicture: 'Bild teilen',
  asText: 'Text teilen',
  earlierMonth: 'Voriger Monat',
  laterMonth: 'Nächster Monat',
  dayName: (date, done, of, inTime) => `${date}: ${done} von ${of} geschafft${inTime ? ', zählt für die Serie' : ''}`,
  rules: [
    'Am selben Datum bekommen alle dieselben fünf Aufgaben. Die Rätsel werden von Montag bis Sonntag schwerer.',
    'Eine davon genügt für deine Serie, solange irgendwo auf der Erde noch dieses Datum ist. Frühere Tage bleiben offen.',
    'Für alle fünf gibt es einen Stempel. Ein Stern heißt: Par erreicht, ohne Tipps.',
    'Bei Rätseln zählt dein erstes Ergebnis, bei Spielen auf Zeit dein bestes.',
  ],
};

const pages: Texts['pages'] = {
  noSuchPlace: (place) => `Es gibt kein Spiel und keine Seite namens „${place.slice(0, 40)}“.`,
  sound: 'Geräusche',
  music: 'Musik',
  off: 'Aus',
  vibration: 'Vibration',
  cannotVibrate: 'Dieser Browser kann nicht vibrieren.',
  leftHanded: 'Linkshändig',
  leftHandedNote: 'Vertauscht die Seiten der Steuerung.',
  speed: 'Tempo',
  speeds: { full: 'Voll', slower: 'Langsamer', half: 'Halb' },
  speedNote: 'Für die Spiele auf Zeit. Ein langsameres Spiel wird bei den Rekorden vermerkt.',
  flickerGuard: 'Flimmerschutz',
  flickerGuardNote: 'Dämpft Spiele mit schnell bewegten Bildern – für alle, die Flimmern nicht vertragen.',
  deadZone: 'Totzone des Gamepads',
  deadZoneNote: 'Erhöhe sie, wenn sich etwas bewegt, obwohl du den Stick nicht berührst.',
  theme: 'Darstellung',
  themes: { system: 'Automatisch', light: 'Hell', dark: 'Dunkel' },
  language: 'Sprache',
  everyGame: 'In jedem Spiel',
  generalHelp: [
    'Steck das Handy weg, wann du willst. Dein Spiel wird laufend gespeichert und wartet auf dich.',
    'Der Knopf oben rechts hält das Spiel an und führt zu Optionen, Hilfe und Rekorden.',
    'Aus Versehen neu angefangen? Das alte Spiel wartet im selben Menü unter „Deine Spiele“.',
  ],
  aboutGame: 'Über dieses Spiel',
  aboutApp:
    'Spiele aus der Diskettenzeit, neu gemacht für dein Handy. Kein Konto, keine Werbung, kein Tracking: Nichts verlässt dieses Gerät.',
  unofficial:
    'Dies sind inoffizielle Neufassungen. Alle Bilder, Level, Melodien und Geräusche sind für Diskbox entstanden.',
  licence: 'Freie Software unter der MIT-Lizenz. Gebaut mit Preact, Hammer.js, idb-keyval, Valibot und Workbox.',
  installing: {
    why: 'Vom Home-Bildschirm aus füllt Diskbox das ganze Display und startet auch ohne Netz.',
    insecure:
      'Diese Adresse beginnt nicht mit https. Darum kann der Browser Diskbox weder installieren noch offline bereithalten. Die Spiele laufen trotzdem.',
    apple: {
      title: 'iPhone und iPad',
      steps: [
        'Tippe auf „Teilen“: das Quadrat mit Pfeil, vielleicht hinter dem Knopf •••.',
        'Wähle „Zum Home-Bildschirm“.',
        'Tippe auf „Hinzufügen“.',
      ],
    },
    other: {
      title: 'Android und Computer',
      steps: ['Öffne das Menü des Browsers.', 'Wähle „App installieren“ oder „Zum Startbildschirm hinzufügen“.'],
    },
  },
  pasting: {
    why: 'Hat dir jemand ein Rätsel oder ein Level geschickt? Kopiere den Link und öffne ihn hier.',
    label: 'Link',
    fromClipboard: 'Aus der Zwischenablage',
    clipboardRefused: 'Der Browser hat die Zwischenablage verweigert. Füge den Link stattdessen in das Feld ein.',
    open: 'Öffnen',
    refused: 'Das ist kein Link zu einem dieser Spiele. So ein Link enthält einen Teil wie „#/invaders“.',
  },
};

const licences: Texts['licences'] = {
  title: 'Lizenzen der Bibliotheken',
  failed: 'Die Lizenzen ließen sich nicht laden. Schließe den Abschnitt und öffne ihn für einen neuen Versuch.',
};

export const texts: Texts = { frame, challenge, keys, scores, daily, pages, licences };
