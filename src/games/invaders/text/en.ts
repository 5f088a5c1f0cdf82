import type { Rows } from '../../../i18n/catalogue.ts';
import { pluralIn } from '../../../i18n/grammar.ts';
import type { WorkTime } from '../rules/calendar.ts';

const plural = pluralIn('en');

const game = {
  credit: 'After Graham Cox’s Macintosh desk accessory (1991), itself after Taito’s Space Invaders.',
  saved: {
    name: (mode: string, withBunkers: boolean): string => (withBunkers ? mode : `${mode}, no bunkers`),
    progress: (place: string, score: string, lives: number): string =>
      `${place}, score ${score}, ${lives} ${plural(lives, { one: 'life', other: 'lives' })}`,
  },
  tableName: (table: string): string => (table === 'week' ? 'Working week' : 'Classic'),
  markName: (mark: string): string => ({ bunkers: 'with bunkers', practice: 'practice' })[mark] ?? 'no bunkers',
  classic: 'Classic',
  aboutClassic: '55 invaders, faster every level',
  notWithDay: 'left out when “day” is given',
  accuracy: 'Accuracy',
  percent: (share: number): string => `${share}%`,
  bestChain: 'Best chain',
  motherships: 'Motherships',
  noFire: 'Move without firing',
  wave: 'Wave',
  score: 'Score',
  level: 'Level',
  time: 'Time',
  bonusClock: 'Bonus',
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
  bunkersNote: 'Once a game has begun, this applies from the next.',
};

const days = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'];

const week = {
  title: 'Working week',
  about: 'Twenty waves, five bosses, your choice of upgrades',
  days,
  when: ({ week, day, hour }: WorkTime): string =>
    `${week > 0 ? `Week ${week + 1}, ` : ''}${days[day]}, wave ${hour + 1}/4`,
  practising: (what: string): string => `Practice: ${what}`,
  practiseADay: 'Practise a day',
  aboutStars: (chain: number): string => `Stars: finish the day, lose no life, make a chain of ${chain}.`,
  keepEveryLife: 'lose no life',
  makeChain: (chain: number): string => `make a chain of ${chain}`,
  nextDay: 'Next day',
  drawerHint: 'A miss ends your chain. Slide onto the drawer to move without firing.',
  dayDone: (day: string): string => `${day} is done!`,
  weekDone: (week: number): string => `Week ${week} done`,
  pickUpgrade: 'Pick one upgrade',
  yourUpgrades: 'Your upgrades',
  confirm: 'Confirm',
  weekend: 'It’s the weekend!',
  whatNow: 'What now?',
  answers: {
    'carry-on': { name: 'Another week', about: 'Harder, with all you have' },
    'clock-off': { name: 'Clock off', about: 'End with this score' },
  },
  /** A name, and a tip for the first week. */
  waves: [
    ['Roll call', 'Hits in a row multiply your score.'],
    ['Paper planes', 'They dive along the dotted line.'],
    ['Split shift', 'Shoot a mothership, and catch its gift.'],
    ['The Printer', 'Shoot the marked parts.'],
    ['Ink spill', 'A blot splits into two drips.'],
    ['Revolving door'],
    ['Rainy day', 'Shoot round the umbrellas.'],
    ['The Telephone'],
    ['Red tape', 'A tape snail rebuilds its row.'],
    ['Cross purposes', 'The first hit only knocks a helmet off.'],
    ['Sharp pencils', 'Get off the line: they shoot fast.'],
    ['The Coffee Machine'],
    ['Deadline', 'A clock blows up its neighbours.'],
    ['Lunch queue'],
    ['Heavy workload', 'Do not wait under a paperweight.'],
    ['The Shredder', 'Head for the gap.'],
    ['Clockwork'],
    ['Ups and downs'],
    ['All hands'],
    ['The Computer'],
  ],
  upgrades: {
    express: { name: 'Express post', about: 'Faster shots, and two in the air at once.' },
    punch: { name: 'Hole punch', about: 'Shots go through umbrellas, and through one invader.' },
    magnet: { name: 'Magnet', about: 'Shots bend towards targets. Gifts come to you.' },
    band: { name: 'Rubber band', about: 'Stop firing for a moment, and your next shot explodes.' },
    rebound: { name: 'Return to sender', about: 'A miss bounces off the ceiling and looks for a target.' },
    intern: { name: 'Intern', about: 'A helper shoots too. Its hits add to your chain.' },
    letterbox: { name: 'Letterbox', about: 'You shoot through your bunkers, and they grow back.' },
    confetti: { name: 'Confetti', about: 'Every fourth hit of a chain explodes.' },
    fluid: { name: 'Correction fluid', about: 'A miss costs only half your chain.' },
    packing: { name: 'Safe packing', about: 'Every 16 hits of a chain earn you bubble wrap.' },
  },
};

const help = {
  week: 'Working week',
  weekText:
    'Each day has three waves and a boss, and ends with an extra life and an upgrade. Every attack is signalled first. An invader that lands costs a life.',
  chainText:
    'Every three hits in a row raise your multiplier, up to ×10. A miss ends the chain. When you drag, slide onto the desk’s drawer to move without firing.',
  giftText:
    'A mothership drops a gift. Coffee gives rapid fire and forgives misses, bubble wrap stops one hit, and a doughnut is an extra life.',
  aim: 'Classic',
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
  armourText: 'An invader in a helmet takes two hits. Any bomb can be shot down.',
};

export const texts = { game, week, help };

export type Texts = typeof texts;
