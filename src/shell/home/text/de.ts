import { pluralIn } from '../../../i18n/grammar.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('de');

export const texts: Texts = {
  home: 'Alle Spiele',
  back: 'Zurück',
  games: 'Spiele',
  best: 'Rekord',
  resume: 'Weiter',
  daily: 'Tagesaufgaben',
  doneToday: (done, of) => `Heute ${done} von ${of}`,
  dailyInvitation: 'Jeden Tag fünf neue Aufgaben',
  streak: (days) => `Serie: ${days} ${plural(days, { one: 'Tag', other: 'Tage' })}`,
  scores: 'Rekorde',
  settings: 'Einstellungen',
  help: 'Hilfe',
  about: 'Info',
  paste: 'Link einfügen',
  makeLevel: 'Level bauen',
  forWolfClone: 'für WolfClone',
  stars: (earned, most) => `${earned} von ${most} Sternen`,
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
  notReading: 'Es wird nichts gespeichert, und deine Daten sind nicht lesbar: Speicher gesperrt.',
  erased: 'Alle Daten auf diesem Gerät wurden gelöscht.',
  outdated: 'Manche Daten stammen aus einer neueren Diskbox. Bitte aktualisiere die App.',
  setAside: 'Gespeicherte Daten waren unlesbar und wurden beiseitegelegt. Siehe Einstellungen.',
  taglines: {
    invaders: 'Rette den Tisch',
    antimatter: 'Finde die Atome',
    wbrain: 'Der Reihe nach',
    atomino: 'Baue Moleküle',
    wolfclone: 'Die Nachtschicht',
  },
};
