import type { Translations } from '../../i18n/language.ts';

const en = {
  title: 'Keys',
  frame: { pause: 'Pause', help: 'Help' },
  whereToChange: 'Keys can be changed in the game’s options. Esc always pauses.',
  howToChange: 'Choose an action, then press its new key.',
  press: 'Press a key…',
  none: 'None',
  reserved: 'That key has a job already. Press another, or Esc.',
  changed: (action: string): string => `${action} has a new key.`,
  exchanged: (action: string, other: string): string => `${action} has a new key, taken from ${other}.`,
  reset: 'Back to the usual keys',
  wereReset: 'The keys are as usual again.',
};

const de: typeof en = {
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

export const keysText: Translations<typeof en> = { en, de };
