import type { Rows, Translations } from '../../../i18n/language.ts';

/** `fire` is the mode's own word for it. */
const en = {
  aim: 'Find the exit',
  aimText:
    'Each level has an exit, and more than one way to it. Keys open the doors that bear their shape, and switches open doors or move walls. Some worn walls are secret doors: face one and use it.',
  touch: 'Touch',
  touchText: (fire: string): string =>
    `The stick walks and sidesteps, and runs at its rim. Drag anywhere else to turn. Hold ${fire}, and slide the same thumb to aim. Use lights up when something is in reach; a tap on the view does the same.`,
  mapText: 'The map shows what you have seen. Tap the small map to open it, and pinch to zoom.',
  keyboard: 'Mouse and function keys',
  keys: {
    forward: 'Forward',
    back: 'Back',
    left: 'Step left',
    right: 'Step right',
    'turn-left': 'Turn left',
    'turn-right': 'Turn right',
    run: 'Run',
    use: 'Use',
    map: 'Map',
    'zoom-in': 'Zoom in',
    'zoom-out': 'Zoom out',
  },
  desk: (fire: string): Rows => [
    ['Mouse', 'Turn'],
    ['Left button', fire],
    ['Middle button', 'Use'],
    ['F1 – F3', 'View width'],
    ['F4 – F6', 'Depth of field'],
    ['F7, F8', 'Floor on, off'],
    ['F9, F10', 'Depth cueing on, off'],
  ],
  originalMouse: (fire: string): string =>
    `With the original mouse scheme, holding the left button walks and the right button is ${fire}. A sharp pull towards you reverses; a sharp push, or letting go, goes forward again.`,
  gamepad: 'Gamepad',
  pad: (fire: string): Rows => [
    ['Left stick', 'Walk and sidestep'],
    ['Right stick', 'Turn'],
    ['Right trigger', fire],
    ['Left trigger', 'Run'],
    ['A', 'Use'],
    ['Y, bumpers', 'Map, zoom'],
  ],
};

const de: typeof en = {
  aim: 'Finde den Ausgang',
  aimText:
    'Jedes Level hat einen Ausgang und mehr als einen Weg dorthin. Schlüssel öffnen die Türen mit ihrem Zeichen, Schalter öffnen Türen oder versetzen Wände. Manche abgenutzte Wand ist eine Geheimtür: Stell dich davor und probier es aus.',
  touch: 'Touch',
  touchText: (fire) =>
    `Mit dem Stick gehst du vor, zurück und zur Seite, am Rand rennst du. Wische daneben, um dich zu drehen. Halte „${fire}“ und ziele mit demselben Daumen. „Aktion“ leuchtet, wenn etwas in Reichweite ist; ein Tipp aufs Bild tut dasselbe.`,
  mapText: 'Die Karte zeigt, was du schon gesehen hast. Tippe auf die kleine Karte und zoome mit zwei Fingern.',
  keyboard: 'Maus und Funktionstasten',
  keys: {
    forward: 'Vor',
    back: 'Zurück',
    left: 'Schritt nach links',
    right: 'Schritt nach rechts',
    'turn-left': 'Links drehen',
    'turn-right': 'Rechts drehen',
    run: 'Rennen',
    use: 'Aktion',
    map: 'Karte',
    'zoom-in': 'Karte größer',
    'zoom-out': 'Karte kleiner',
  },
  desk: (fire) => [
    ['Maus', 'Drehen'],
    ['Linke Maustaste', fire],
    ['Mittlere Maustaste', 'Aktion'],
    ['F1 – F3', 'Bildbreite'],
    ['F4 – F6', 'Brennweite'],
    ['F7, F8', 'Boden an, aus'],
    ['F9, F10', 'Tiefenschattierung an, aus'],
  ],
  originalMouse: (fire) =>
    `Mit der originalen Maussteuerung gehst du, solange du die linke Taste hältst; die rechte ist „${fire}“. Ein Ruck zu dir hin kehrt die Richtung um, ein Ruck nach vorn oder Loslassen stellt sie wieder her.`,
  gamepad: 'Gamepad',
  pad: (fire) => [
    ['Linker Stick', 'Gehen und zur Seite'],
    ['Rechter Stick', 'Drehen'],
    ['Rechter Trigger', fire],
    ['Linker Trigger', 'Rennen'],
    ['A', 'Aktion'],
    ['Y, Schultertasten', 'Karte, Zoom'],
  ],
};

export const helpText: Translations<typeof en> = { en, de };
