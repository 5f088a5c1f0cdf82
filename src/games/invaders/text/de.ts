import type { Texts } from './en.ts';

const game: Texts['game'] = {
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

const help: Texts['help'] = {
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
  armourText: 'Ab Level 4 tragen manche Angreifer Helme und halten zwei Treffer aus. Jede Bombe lässt sich abschießen.',
};

export const texts: Texts = { game, help };
