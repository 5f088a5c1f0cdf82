import type { Translations } from '../../../i18n/language.ts';
import type { Cause } from '../level/faults.ts';

const en = {
  title: 'Check',
  summary: (errors: number, warnings: number): string => `Check: errors ${errors}, warnings ${warnings}`,
  sound: 'Nothing is wrong. The exit can be reached on every difficulty.',
  error: 'Error',
  warning: 'Warning',
  only: (difficulties: string): string => `only on ${difficulties}`,
  causes: {
    'no-start': 'There is no start. Put one on a floor.',
    'no-exit': 'There is no exit. Put one in a wall.',
    'open-border': 'The border is open here. Close it with a wall.',
    'exit-out-of-reach': 'The exit cannot be reached from the start.',
    'door-cannot-slide': 'This door needs a solid wall beside it to slide into.',
    trap: 'This switch can shut the player off from the exit for good.',
    'door-without-key': 'There is no key for this door.',
    'door-without-switch': 'No switch is wired to this door.',
    'switch-without-target': 'This switch is not wired to anything.',
    'wire-without-switch': 'A wire starts here, but there is no switch.',
    'wire-without-door': 'A wire leads here, but there is no door to open.',
    'second-start': 'Only the first start is used, and this is another.',
    'thing-off-floor': 'This is not on a floor, so it is left out of play.',
    'guard-out-of-reach': 'The big machine guards the exit, and no way leads to it.',
    'key-out-of-reach': 'This key cannot be reached.',
    'switch-out-of-reach': 'This switch cannot be reached.',
    'secret-out-of-reach': 'This secret door cannot be reached.',
    'treasure-out-of-reach': 'This golden disk cannot be reached.',
    'too-tangled': 'The switches have too many orders to check. Play it to be sure.',
  } satisfies Record<Cause, string>,
};

const de: typeof en = {
  title: 'Prüfung',
  summary: (errors, warnings) => `Prüfung: Fehler ${errors}, Warnungen ${warnings}`,
  sound: 'Alles in Ordnung. Der Ausgang ist bei jeder Schwierigkeit erreichbar.',
  error: 'Fehler',
  warning: 'Warnung',
  only: (difficulties) => `nur bei ${difficulties}`,
  causes: {
    'no-start': 'Der Start fehlt. Setz ihn auf einen Boden.',
    'no-exit': 'Der Ausgang fehlt. Setz ihn in eine Wand.',
    'open-border': 'Hier ist der Rand offen. Schließ ihn mit einer Wand.',
    'exit-out-of-reach': 'Vom Start führt kein Weg zum Ausgang.',
    'door-cannot-slide': 'Diese Tür braucht neben sich eine feste Wand, in die sie gleitet.',
    trap: 'Dieser Schalter kann den Weg zum Ausgang für immer versperren.',
    'door-without-key': 'Zu dieser Tür gibt es keinen Schlüssel.',
    'door-without-switch': 'Diese Tür ist mit keinem Schalter verkabelt.',
    'switch-without-target': 'Dieser Schalter ist mit nichts verkabelt.',
    'wire-without-switch': 'Hier beginnt ein Kabel, aber der Schalter fehlt.',
    'wire-without-door': 'Hier endet ein Kabel, aber die Tür fehlt.',
    'second-start': 'Nur der erste Start zählt, und das ist ein weiterer.',
    'thing-off-floor': 'Das steht auf keinem Boden und fehlt deshalb im Spiel.',
    'guard-out-of-reach': 'Die große Maschine bewacht den Ausgang, doch kein Weg führt zu ihr.',
    'key-out-of-reach': 'Dieser Schlüssel ist nicht erreichbar.',
    'switch-out-of-reach': 'Dieser Schalter ist nicht erreichbar.',
    'secret-out-of-reach': 'Diese Geheimtür ist nicht erreichbar.',
    'treasure-out-of-reach': 'Diese goldene Diskette ist nicht erreichbar.',
    'too-tangled': 'Die Schalter erlauben zu viele Reihenfolgen für die Prüfung. Spiel das Level zur Probe.',
  },
};

export const faultText: Translations<typeof en> = { en, de };
