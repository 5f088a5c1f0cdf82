import type { Rows, Translations } from '../../../i18n/language.ts';

const en = {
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
  ] as Rows,
  dangers: 'Watch out',
  smartText:
    'A mothership may drop a smart bomb. It steers towards you, and wipes out any bunker that it touches. Shoot it, or let it come close and dart aside.',
  armourText: 'From level 4 some invaders wear helmets, and take two hits. Any bomb can be shot down.',
};

const de: typeof en = {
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

export const helpText: Translations<typeof en> = { en, de };
