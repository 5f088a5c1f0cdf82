import type { Translations } from '../../../i18n/language.ts';

const en = {
  credit: 'After Graham Cox’s Macintosh desk accessory (1991), itself after Taito’s Space Invaders.',
  saved: {
    name: (withBunkers: boolean): string => (withBunkers ? 'With bunkers' : 'No bunkers'),
    progress: (level: number, score: string, lives: number): string =>
      `Level ${level}, score ${score}, ${lives} ${lives === 1 ? 'life' : 'lives'}`,
  },
  tableName: (): string => 'High scores',
  markName: (mark: string): string => (mark === 'bunkers' ? 'with bunkers' : 'no bunkers'),
  score: 'Score',
  level: 'Level',
  time: 'Time',
  lives: 'Lives',
  left: 'Move left',
  right: 'Move right',
  fire: 'Fire',
  levelNumber: (level: number): string => `Level ${level}`,
  cleared: 'Cleared!',
  bonus: (seconds: number, each: number): string => `Time bonus: ${seconds} × ${each} = ${seconds * each}`,
  noBonus: 'No time bonus',
  scheme: 'Touch controls',
  schemes: { drag: 'Drag', stick: 'Stick', buttons: 'Buttons' },
  schemeHints: {
    drag: 'Drag anywhere to move. You fire while your finger is down.',
    stick: 'One thumb pushes the stick, the other holds fire.',
    buttons: 'One thumb holds an arrow, the other holds fire.',
  },
  palette: 'Picture',
  palettes: { colour: 'Colour', greys: 'Greys', mono: 'Black and white' },
  bunkers: 'Bunkers',
  bunkersNote: 'A game that has begun keeps what it has.',
};

const de: typeof en = {
  credit: 'Nach Graham Cox’ Schreibtischprogramm für den Macintosh (1991), das auf Taitos Space Invaders zurückgeht.',
  saved: {
    name: (withBunkers) => (withBunkers ? 'Mit Bunkern' : 'Ohne Bunker'),
    progress: (level, score, lives) => `Level ${level}, ${score} Punkte, ${lives} Leben`,
  },
  tableName: () => 'Bestenliste',
  markName: (mark) => (mark === 'bunkers' ? 'mit Bunkern' : 'ohne Bunker'),
  score: 'Punkte',
  level: 'Level',
  time: 'Zeit',
  lives: 'Leben',
  left: 'Nach links',
  right: 'Nach rechts',
  fire: 'Feuer',
  levelNumber: (level) => `Level ${level}`,
  cleared: 'Geschafft!',
  bonus: (seconds, each) => `Zeitbonus: ${seconds} × ${each} = ${seconds * each}`,
  noBonus: 'Kein Zeitbonus',
  scheme: 'Touch-Steuerung',
  schemes: { drag: 'Ziehen', stick: 'Stick', buttons: 'Tasten' },
  schemeHints: {
    drag: 'Zieh irgendwo, um zu fahren. Solange dein Finger aufliegt, feuerst du.',
    stick: 'Ein Daumen führt den Stick, der andere hält Feuer.',
    buttons: 'Ein Daumen hält einen Pfeil, der andere hält Feuer.',
  },
  palette: 'Bild',
  palettes: { colour: 'Farbe', greys: 'Grau', mono: 'Schwarzweiß' },
  bunkers: 'Bunker',
  bunkersNote: 'Ein begonnenes Spiel bleibt, wie es ist.',
};

export const invadersText: Translations<typeof en> = { en, de };
