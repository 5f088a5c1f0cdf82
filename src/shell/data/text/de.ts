import { pluralIn } from '../../../i18n/grammar.ts';
import { DEEPEST_NESTING, LARGEST_BACKUP_MB } from '../../../storage/backup-file.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('de');

export const texts: Texts = {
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
    stars: () => 'Sterne',
    scores: (count) => `${count} ${plural(count, { one: 'Ergebnis', other: 'Ergebnisse' })}`,
    results: () => 'Statistik',
    dailies: () => 'Tagesaufgaben',
    saves: (count) => `${count} ${plural(count, { one: 'laufendes Spiel', other: 'laufende Spiele' })}`,
    levels: (count) => `${count} ${plural(count, { one: 'eigenes Level', other: 'eigene Level' })}`,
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
    unreadable: 'Diese Datei ließ sich nicht lesen. Wähle sie noch einmal aus.',
    garbled: 'Diese Sicherung ist verstümmelt und nicht lesbar.',
    newer: 'Manche dieser Daten stammen aus einer neueren Diskbox. Bitte aktualisiere zuerst die App.',
    'not-read':
      'Deine Daten lassen sich nicht lesen: Der Speicher ist gesperrt. Schließe andere Diskbox-Tabs und versuch es noch einmal.',
    'not-written': 'Die Sicherung ließ sich nicht speichern: Speicher voll oder gesperrt.',
  },
  lineFaults: {
    'cut-off': (line) => `Diese Sicherung ist in Zeile ${line} abgeschnitten: Ihr Ende fehlt.`,
    syntax: (line) => `Diese Sicherung ist in Zeile ${line} kein gültiges JSON.`,
    'too-deep': (line) => `Diese Sicherung ist in Zeile ${line} zu tief verschachtelt.`,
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
  setAside: (count) =>
    `${count} ${plural(count, { one: 'Datensatz war', other: 'Datensätze waren' })} unlesbar und beiseitegelegt.`,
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
