import type { Translations } from '../ui/text.ts';

const en = {
  home: 'All games',
  back: 'Back',
  games: 'Games',
  best: 'Best',
  resume: 'Continue',
  daily: 'Daily challenge',
  doneToday: (done: number, of: number): string => `${done} of ${of} today`,
  dailyInvitation: 'Four new boards every day',
  streak: (days: number): string => `${days}-day streak`,
  scores: 'Scores',
  settings: 'Settings',
  help: 'Help',
  about: 'About',
  paste: 'Paste a link',
  install: 'Install',
  offline: {
    preparing: 'Getting ready for offline play…',
    ready: 'Ready to play offline',
    insecure: 'Installing and offline play need an https address.',
    unavailable: 'Offline play is not available here.',
  },
  broken: 'Something went wrong. Restarting goes back to your last save.',
  restart: 'Restart',
  dismiss: 'Dismiss',
  notSaving: 'Nothing is being saved: storage is full or blocked.',
  outdated: 'Some data comes from a newer Diskbox. Update the app to use it.',
  setAside: 'Some saved data was unreadable and has been set aside. See Settings.',
};

const de: typeof en = {
  home: 'Alle Spiele',
  back: 'Zurück',
  games: 'Spiele',
  best: 'Rekord',
  resume: 'Weiter',
  daily: 'Tagesaufgaben',
  doneToday: (done, of) => `Heute ${done} von ${of}`,
  dailyInvitation: 'Jeden Tag vier neue Aufgaben',
  streak: (days) => `Serie: ${days} ${days === 1 ? 'Tag' : 'Tage'}`,
  scores: 'Rekorde',
  settings: 'Einstellungen',
  help: 'Hilfe',
  about: 'Info',
  paste: 'Link einfügen',
  install: 'Installieren',
  offline: {
    preparing: 'Wird für offline vorbereitet …',
    ready: 'Bereit zum Offline-Spielen',
    insecure: 'Installieren und offline spielen geht nur über https.',
    unavailable: 'Offline spielen geht hier nicht.',
  },
  broken: 'Etwas ist schiefgegangen. Ein Neustart führt zum letzten Spielstand.',
  restart: 'Neu starten',
  dismiss: 'Ausblenden',
  notSaving: 'Es wird nichts gespeichert: Speicher voll oder gesperrt.',
  outdated: 'Manche Daten stammen aus einer neueren Diskbox. Bitte aktualisiere die App.',
  setAside: 'Gespeicherte Daten waren unlesbar und wurden beiseitegelegt. Siehe Einstellungen.',
};

/** The words of the first screen. The frame and the pages bring their own. */
export const shellText: Translations<typeof en> = { en, de };
