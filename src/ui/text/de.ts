import type { Texts } from './en.ts';

export const texts: Texts = {
  close: 'Schließen',
  linkCopied: 'Link kopiert.',
  resultCopied: 'Ergebnis und Link kopiert.',
  copyRefused: 'Der Browser hat die Zwischenablage verweigert. Bitte von Hand kopieren:',
  longLink: 'Dieser Link ist so lang, dass manche Chat-Apps ihn ablehnen oder abschneiden.',
  downloaded: (name) => `„${name}“ liegt in deinen Downloads.`,
  shareResult: 'Ergebnis teilen',
  yourGames: 'Deine Spiele',
  searchFailed: 'Die Suche ließ sich nicht starten. Bitte noch einmal versuchen.',
  lesson: (step, steps) => `Lektion ${step} von ${steps}`,
  keys: {
    Space: 'Leertaste',
    Enter: 'Eingabe',
    ShiftLeft: 'Umschalt links',
    ShiftRight: 'Umschalt rechts',
    AltLeft: 'Alt',
    AltRight: 'Alt Gr',
  },
  pan: { left: 'Blick nach links', top: 'Blick nach oben', bottom: 'Blick nach unten', right: 'Blick nach rechts' },
  next: 'Weiter',
  skipLesson: 'Lektion beenden',
  less: (what) => `${what}: weniger`,
  more: (what) => `${what}: mehr`,
};
