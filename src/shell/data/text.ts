import type { Translations } from '../../i18n/language.ts';
import { DEEPEST_NESTING, LARGEST_BACKUP_MB } from '../../storage/backup-file.ts';

const counted =
  (one: string, many: string) =>
  (count: number): string =>
    `${count} ${count === 1 ? one : many}`;

const en = {
  title: 'Your data',
  why: 'Everything stays on this device. A backup takes it to a new phone, or from Safari to the installed app.',
  export: 'Export a backup',
  exporting: 'Making the backup…',
  notExported: 'No backup was made, as it would not have been whole.',
  tooMuch: `Your data is more than the ${LARGEST_BACKUP_MB} MB that a backup can hold. Save some of your levels as files, and delete them here.`,
  import: 'Import a backup',
  reading: 'Reading the backup…',
  writing: 'Importing…',
  willAdd: 'This backup brings:',
  kinds: {
    preferences: () => 'Settings',
    options: () => 'options',
    progress: () => 'progress',
    scores: counted('score', 'scores'),
    results: () => 'statistics',
    dailies: () => 'daily challenges',
    saves: counted('game in progress', 'games in progress'),
    levels: counted('level of your own', 'levels of your own'),
  } as Record<string, (count: number) => string>,
  howMerged: 'Settings that you have changed here stay. Games in progress join those in Your games.',
  levelsKept: 'No level is replaced. If one differs from yours, you get both.',
  nothingNew: 'Everything in this backup is here already.',
  importConfirm: 'Import',
  imported: 'Backup imported.',
  faults: {
    'too-large': `This file is larger than ${LARGEST_BACKUP_MB} MB, the limit for a backup.`,
    empty: 'This file is empty.',
    foreign: 'This file is not a Diskbox backup.',
    'cut-off': 'This backup is cut off: its end is missing.',
    garbled: 'This backup is garbled and cannot be read.',
    newer: 'Some of this data comes from a newer Diskbox. Update the app first.',
    'not-read': 'Your data cannot be read: storage is blocked. Close any other Diskbox tab, and try again.',
    'not-written': 'The backup could not be stored: storage is full or blocked.',
  },
  partFaults: {
    damaged: (key: string): string => `The part “${key}” of this backup is damaged.`,
    'too-deep': (key: string): string => `The part “${key}” is nested too deeply: more than ${DEEPEST_NESTING} levels.`,
  },
  nothingChanged: 'Nothing has been changed.',
  persistence: {
    granted: 'The browser has promised to keep your data, also when space runs short.',
    notGranted: 'The browser has not promised to keep your data: it may clear it when space runs short.',
    declined: 'The browser would not promise to keep your data. Installing the app usually helps.',
  },
  askToKeep: 'Ask it to keep my data',
  setAside: (count: number): string => `${counted('record was', 'records were')(count)} unreadable and set aside.`,
  setAsideUnread: 'Whether any unreadable data was set aside cannot be told: storage is blocked.',
  exportSetAside: 'Export unreadable data',
  erase: 'Erase all data',
  eraseTitle: 'Erase all data?',
  eraseWarning:
    'This removes every score, game in progress, level and setting from this device. Only a backup can bring them back.',
  eraseConfirm: 'Erase',
  notErased: 'Nothing could be erased: storage is blocked.',
  cancel: 'Cancel',
};

const de: typeof en = {
  title: 'Deine Daten',
  why: 'Alles bleibt auf diesem Gerät. Eine Sicherung bringt es auf ein neues Handy oder aus Safari in die installierte App.',
  export: 'Sicherung exportieren',
  exporting: 'Sicherung entsteht …',
  notExported: 'Es wurde keine Sicherung erstellt, denn sie wäre nicht vollständig gewesen.',
  tooMuch: `Deine Daten sind größer als die ${LARGEST_BACKUP_MB} MB, die eine Sicherung fasst. Speichere einige deiner Level als Datei und lösche sie hier.`,
  import: 'Sicherung importieren',
  reading: 'Die Sicherung wird gelesen …',
  writing: 'Wird importiert …',
  willAdd: 'Diese Sicherung bringt:',
  kinds: {
    preferences: () => 'Einstellungen',
    options: () => 'Optionen',
    progress: () => 'Fortschritt',
    scores: counted('Ergebnis', 'Ergebnisse'),
    results: () => 'Statistik',
    dailies: () => 'Tagesaufgaben',
    saves: counted('laufendes Spiel', 'laufende Spiele'),
    levels: counted('eigenes Level', 'eigene Level'),
  },
  howMerged: 'Was du hier eingestellt hast, bleibt. Laufende Spiele kommen zu „Deine Spiele“ hinzu.',
  levelsKept: 'Kein Level wird ersetzt. Weicht eines von deinem ab, bekommst du beide.',
  nothingNew: 'Alles aus dieser Sicherung ist schon hier.',
  importConfirm: 'Importieren',
  imported: 'Sicherung importiert.',
  faults: {
    'too-large': `Diese Datei ist größer als ${LARGEST_BACKUP_MB} MB, die Grenze für eine Sicherung.`,
    empty: 'Diese Datei ist leer.',
    foreign: 'Diese Datei ist keine Diskbox-Sicherung.',
    'cut-off': 'Diese Sicherung ist abgeschnitten: Ihr Ende fehlt.',
    garbled: 'Diese Sicherung ist verstümmelt und nicht lesbar.',
    newer: 'Manche dieser Daten stammen aus einer neueren Diskbox. Bitte aktualisiere zuerst die App.',
    'not-read':
      'Deine Daten lassen sich nicht lesen: Der Speicher ist gesperrt. Schließe andere Diskbox-Tabs und versuch es noch einmal.',
    'not-written': 'Die Sicherung ließ sich nicht speichern: Speicher voll oder gesperrt.',
  },
  partFaults: {
    damaged: (key) => `Der Teil „${key}“ dieser Sicherung ist beschädigt.`,
    'too-deep': (key) => `Der Teil „${key}“ ist zu tief verschachtelt: mehr als ${DEEPEST_NESTING} Ebenen.`,
  },
  nothingChanged: 'Es wurde nichts verändert.',
  persistence: {
    granted: 'Der Browser hat zugesagt, deine Daten auch bei Platzmangel zu behalten.',
    notGranted: 'Der Browser hat nicht zugesagt, deine Daten zu behalten: Bei Platzmangel darf er sie löschen.',
    declined: 'Der Browser wollte nicht zusagen, deine Daten zu behalten. Meist hilft es, die App zu installieren.',
  },
  askToKeep: 'Um Aufbewahrung bitten',
  setAside: (count) => `${counted('Datensatz war', 'Datensätze waren')(count)} unlesbar und beiseitegelegt.`,
  setAsideUnread: 'Ob unlesbare Daten beiseitegelegt wurden, lässt sich nicht sagen: Der Speicher ist gesperrt.',
  exportSetAside: 'Unlesbare Daten exportieren',
  erase: 'Alle Daten löschen',
  eraseTitle: 'Alle Daten löschen?',
  eraseWarning:
    'Das entfernt alle Rekorde, laufenden Spiele, Level und Einstellungen von diesem Gerät. Nur eine Sicherung bringt sie zurück.',
  eraseConfirm: 'Löschen',
  notErased: 'Es ließ sich nichts löschen: Der Speicher ist gesperrt.',
  cancel: 'Abbrechen',
};

export const dataText: Translations<typeof en> = { en, de };
