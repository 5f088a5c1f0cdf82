import type { Translations } from '../../ui/text.ts';

const en = {
  credit: 'After Graham Cox’s Macintosh desk accessory (1991), itself after Taito’s Space Invaders.',
  slotName: (): string => 'Game',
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
  help: {
    aim: 'Defend the desk',
    aimText:
      'Shoot every invader before one lands. You have three lives, and get another at 1,500 points. The faster a mothership flies, the more it is worth.',
    bonusText:
      'Clear a level in under 45 seconds, and each second left is worth 50 points. Only one shot flies at a time, so a miss costs time.',
    steering: 'Move and fire',
    steeringText: 'Choose among three touch controls in the options. The base is equally fast with all of them.',
    keys: [
      ['Mouse', 'Point to move, hold the button to fire'],
      ['Gamepad', 'Stick or cross to move, bottom button to fire'],
    ] as [string, string][],
    dangers: 'Watch out',
    smartText:
      'A mothership may drop a smart bomb. It steers towards you, and wipes out any bunker that it touches. Shoot it, or let it come close and dart aside.',
    armourText: 'From level 4 some invaders wear helmets, and take two hits. Any bomb can be shot down.',
  },
};

const de: typeof en = {
  credit: 'Nach Graham Cox’ Schreibtischprogramm für den Macintosh (1991), das auf Taitos Space Invaders zurückgeht.',
  slotName: () => 'Spiel',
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
  help: {
    aim: 'Rette den Schreibtisch',
    aimText:
      'Schieß alle Angreifer ab, bevor einer landet. Du hast drei Leben, bei 1.500 Punkten gibt es eins dazu. Je schneller ein Mutterschiff fliegt, desto mehr ist es wert.',
    bonusText:
      'Schaffst du ein Level in weniger als 45 Sekunden, bringt jede übrige Sekunde 50 Punkte. Es fliegt immer nur ein Schuss: Wer danebenschießt, verliert Zeit.',
    steering: 'Fahren und feuern',
    steeringText: 'In den Optionen stehen drei Touch-Steuerungen zur Wahl. Die Kanone ist mit allen gleich schnell.',
    keys: [
      ['Maus', 'Zeigen zum Fahren, Taste halten zum Feuern'],
      ['Gamepad', 'Stick oder Kreuz zum Fahren, untere Taste zum Feuern'],
    ],
    dangers: 'Vorsicht',
    smartText:
      'Ein Mutterschiff kann eine Lenkbombe abwerfen. Sie steuert auf dich zu und vernichtet jeden Bunker, den sie berührt. Schieß sie ab, oder lass sie herankommen und weich schnell aus.',
    armourText:
      'Ab Level 4 tragen manche Angreifer Helme und halten zwei Treffer aus. Jede Bombe lässt sich abschießen.',
  },
};

export const invadersText: Translations<typeof en> = { en, de };
