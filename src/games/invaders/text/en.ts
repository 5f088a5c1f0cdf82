import type { Rows } from '../../../i18n/catalogue.ts';
import { pluralIn } from '../../../i18n/grammar.ts';

const plural = pluralIn('en');

const game = {
  credit: 'After Graham Cox’s Macintosh desk accessory (1991), itself after Taito’s Space Invaders.',
  saved: {
    name: (withBunkers: boolean): string => (withBunkers ? 'With bunkers' : 'No bunkers'),
    progress: (level: number, score: string, lives: number): string =>
      `Level ${level}, score ${score}, ${lives} ${plural(lives, { one: 'life', other: 'lives' })}`,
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

const help = {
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

export const texts = { game, help };

export type Texts = typeof texts;
