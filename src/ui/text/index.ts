import type { Translations } from '../../i18n/language.ts';

const en = {
  close: 'Close',
  linkCopied: 'Link copied.',
  resultCopied: 'Result and link copied.',
  copyRefused: 'The browser refused the clipboard. Copy this by hand:',
  longLink: 'This link is so long that some chat apps will refuse it or cut it off.',
  downloaded: (name: string): string => `“${name}” is in your downloads.`,
  shareResult: 'Share result',
  yourGames: 'Your games',
  searchFailed: 'The search could not be run. Please try again.',
  lesson: (step: number, steps: number): string => `Lesson ${step} of ${steps}`,
  keys: {
    Space: 'Space',
    Enter: 'Enter',
    ShiftLeft: 'Left Shift',
    ShiftRight: 'Right Shift',
    AltLeft: 'Left Alt',
    AltRight: 'Right Alt',
  } as Record<string, string>,
  pan: { left: 'Look left', top: 'Look up', bottom: 'Look down', right: 'Look right' },
  next: 'Next',
  skipLesson: 'End lesson',
  less: (what: string): string => `${what}: less`,
  more: (what: string): string => `${what}: more`,
  wholeNumber: (least: number, most: number): string => `a whole number from ${least} to ${most}`,
  oneOf: (choices: readonly string[]): string => new Intl.ListFormat('en', { type: 'disjunction' }).format(choices),
  shortText: (longest: number): string => `at most ${longest} characters long`,
  givenOnce: 'given only once',
};

const de: typeof en = {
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
  wholeNumber: (least, most) => `eine ganze Zahl von ${least} bis ${most}`,
  oneOf: (choices) => new Intl.ListFormat('de', { type: 'disjunction' }).format(choices),
  shortText: (longest) => `höchstens ${longest} Zeichen lang`,
  givenOnce: 'nur einmal angegeben',
};

/** The words of the shared parts. */
export const uiText: Translations<typeof en> = { en, de };
