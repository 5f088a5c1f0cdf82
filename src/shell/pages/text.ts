import type { Translations } from '../../i18n/language.ts';

const en = {
  noSuchPlace: (place: string): string => `There is no game or page called “${place.slice(0, 40)}”.`,
  sound: 'Sound',
  music: 'Music',
  off: 'Off',
  vibration: 'Vibration',
  cannotVibrate: 'This browser cannot vibrate.',
  leftHanded: 'Left-handed',
  leftHandedNote: 'Swaps the sides of the controls.',
  speed: 'Speed',
  speeds: { full: 'Full', slower: 'Slower', half: 'Half' },
  speedNote: 'For the games against the clock. A slower game is marked in the scores.',
  flickerGuard: 'Flicker guard',
  flickerGuardNote: 'Tones down the games whose pictures move fast, for anyone sensitive to flicker.',
  deadZone: 'Gamepad dead zone',
  deadZoneNote: 'Raise it if things move while you leave the stick alone.',
  theme: 'Theme',
  themes: { system: 'Automatic', light: 'Light', dark: 'Dark' },
  language: 'Language',
  everyGame: 'In every game',
  generalHelp: [
    'Put the phone away whenever you like. Your game is saved as you play, and waits for you.',
    'The button at the top right pauses, and leads to options, help and scores.',
    'Started a new game by mistake? The old one waits under Your games, in the same menu.',
  ],
  aboutGame: 'About this game',
  aboutApp:
    'Games from the floppy-disk years, remade for your phone. No account, no adverts, no tracking: nothing leaves this device.',
  unofficial: 'These are unofficial remakes. Their pictures, levels, tunes and sounds were all made for Diskbox.',
  licence: 'Free software under the MIT licence. Built with Preact, Hammer.js, idb-keyval, Valibot and Workbox.',
  installing: {
    why: 'On your home screen Diskbox fills the display, and starts with no network.',
    insecure:
      'This address does not start with https, so the browser will neither install Diskbox nor keep it for offline play. The games still work.',
    apple: {
      title: 'iPhone and iPad',
      steps: [
        'Tap Share: the square with an arrow, perhaps behind the ••• button.',
        'Choose Add to Home Screen.',
        'Tap Add.',
      ],
    },
    other: {
      title: 'Android and computers',
      steps: ['Open the browser’s menu.', 'Choose Install app, or Add to home screen.'],
    },
  },
  pasting: {
    why: 'Has somebody sent you a board or a level? Copy the link and open it here.',
    label: 'Link',
    fromClipboard: 'From the clipboard',
    clipboardRefused: 'The browser refused the clipboard. Paste the link into the box instead.',
    open: 'Open',
    refused: 'That is not a link to one of these games. Such a link has a part like “#/invaders”.',
  },
};

const de: typeof en = {
  noSuchPlace: (place) => `Es gibt kein Spiel und keine Seite namens „${place.slice(0, 40)}“.`,
  sound: 'Geräusche',
  music: 'Musik',
  off: 'Aus',
  vibration: 'Vibration',
  cannotVibrate: 'Dieser Browser kann nicht vibrieren.',
  leftHanded: 'Linkshändig',
  leftHandedNote: 'Vertauscht die Seiten der Steuerung.',
  speed: 'Tempo',
  speeds: { full: 'Voll', slower: 'Langsamer', half: 'Halb' },
  speedNote: 'Für die Spiele auf Zeit. Ein langsameres Spiel wird bei den Rekorden vermerkt.',
  flickerGuard: 'Flimmerschutz',
  flickerGuardNote: 'Dämpft Spiele mit schnell bewegten Bildern – für alle, die Flimmern nicht vertragen.',
  deadZone: 'Totzone des Gamepads',
  deadZoneNote: 'Erhöhe sie, wenn sich etwas bewegt, obwohl du den Stick nicht berührst.',
  theme: 'Darstellung',
  themes: { system: 'Automatisch', light: 'Hell', dark: 'Dunkel' },
  language: 'Sprache',
  everyGame: 'In jedem Spiel',
  generalHelp: [
    'Steck das Handy weg, wann du willst. Dein Spiel wird laufend gespeichert und wartet auf dich.',
    'Der Knopf oben rechts hält das Spiel an und führt zu Optionen, Hilfe und Rekorden.',
    'Aus Versehen neu angefangen? Das alte Spiel wartet im selben Menü unter „Deine Spiele“.',
  ],
  aboutGame: 'Über dieses Spiel',
  aboutApp:
    'Spiele aus der Diskettenzeit, neu gemacht für dein Handy. Kein Konto, keine Werbung, kein Tracking: Nichts verlässt dieses Gerät.',
  unofficial:
    'Dies sind inoffizielle Neufassungen. Alle Bilder, Level, Melodien und Geräusche sind für Diskbox entstanden.',
  licence: 'Freie Software unter der MIT-Lizenz. Gebaut mit Preact, Hammer.js, idb-keyval, Valibot und Workbox.',
  installing: {
    why: 'Vom Home-Bildschirm aus füllt Diskbox das ganze Display und startet auch ohne Netz.',
    insecure:
      'Diese Adresse beginnt nicht mit https. Darum kann der Browser Diskbox weder installieren noch offline bereithalten. Die Spiele laufen trotzdem.',
    apple: {
      title: 'iPhone und iPad',
      steps: [
        'Tippe auf „Teilen“: das Quadrat mit Pfeil, vielleicht hinter dem Knopf •••.',
        'Wähle „Zum Home-Bildschirm“.',
        'Tippe auf „Hinzufügen“.',
      ],
    },
    other: {
      title: 'Android und Computer',
      steps: ['Öffne das Menü des Browsers.', 'Wähle „App installieren“ oder „Zum Startbildschirm hinzufügen“.'],
    },
  },
  pasting: {
    why: 'Hat dir jemand ein Rätsel oder ein Level geschickt? Kopiere den Link und öffne ihn hier.',
    label: 'Link',
    fromClipboard: 'Aus der Zwischenablage',
    clipboardRefused: 'Der Browser hat die Zwischenablage verweigert. Füge den Link stattdessen in das Feld ein.',
    open: 'Öffnen',
    refused: 'Das ist kein Link zu einem dieser Spiele. So ein Link enthält einen Teil wie „#/invaders“.',
  },
};

export const pageText: Translations<typeof en> = { en, de };
