import { LARGEST_BACKUP_MB } from '../../storage/backup-file.ts';
import type { Translations } from '../../ui/text.ts';

const counted =
  (one: string, many: string) =>
  (count: number): string =>
    `${count} ${count === 1 ? one : many}`;

const en = {
  title: 'Your data',
  why: 'Everything stays on this device. A backup takes it to a new phone, or from Safari to the installed app.',
  export: 'Export a backup',
  import: 'Import a backup',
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
  howMerged:
    'Settings that you have changed here stay. Of two games in progress the later goes on, and the other is under Previous game.',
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
    'not-written': 'The backup could not be stored: storage is full or blocked.',
  },
  damaged: (key: string): string => `The part “${key}” of this backup is damaged.`,
  nothingChanged: 'Nothing has been changed.',
  persistence: {
    granted: 'The browser has promised to keep your data, also when space runs short.',
    notGranted: 'The browser has not promised to keep your data: it may clear it when space runs short.',
    declined: 'The browser would not promise to keep your data. Installing the app usually helps.',
  },
  askToKeep: 'Ask it to keep my data',
  setAside: (count: number): string => `${counted('record was', 'records were')(count)} unreadable and set aside.`,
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
  import: 'Sicherung importieren',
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
  howMerged:
    'Was du hier eingestellt hast, bleibt. Von zwei laufenden Spielen geht das neuere weiter, das andere steht unter „Voriges Spiel“.',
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
    'not-written': 'Die Sicherung ließ sich nicht speichern: Speicher voll oder gesperrt.',
  },
  damaged: (key) => `Der Teil „${key}“ dieser Sicherung ist beschädigt.`,
  nothingChanged: 'Es wurde nichts verändert.',
  persistence: {
    granted: 'Der Browser hat zugesagt, deine Daten auch bei Platzmangel zu behalten.',
    notGranted: 'Der Browser hat nicht zugesagt, deine Daten zu behalten: Bei Platzmangel darf er sie löschen.',
    declined: 'Der Browser wollte nicht zusagen, deine Daten zu behalten. Meist hilft es, die App zu installieren.',
  },
  askToKeep: 'Um Aufbewahrung bitten',
  setAside: (count) => `${counted('Datensatz war', 'Datensätze waren')(count)} unlesbar und beiseitegelegt.`,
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
