import type { Reward, Risk, SetPiece } from '../../generator/orders.ts';
import type { Perk } from '../perks.ts';

// Kids mode shows these too, and a perk's effect should fit on one line.
const perks: Record<Perk, [name: string, effect: string]> = {
  plating: ['Padding', 'You lose 15% less ♥.'],
  punch: ['Extra punch', 'You are 25% stronger.'],
  trigger: ['Quick finger', 'You reload in ¾ of the time.'],
  salvage: ['Spare parts', '+1 ♥ for each robot.'],
  pockets: ['Deep pockets', 'Refills give 50% more.'],
  medic: ['First aider', 'First aid gives 50% more.'],
  boots: ['Work boots', 'Faster, and safe on spills.'],
  blastSuit: ['Safety suit', 'Safe from barrels and kegs.'],
  fuse: ['Second chance', 'Go on once, with 50 ♥.'],
  teaBreak: ['Tea break', '+30 ♥ in every lift.'],
  plan: ['Floor plan', 'Maps show every room.'],
  bonus: ['Bonus pay', '25% more points.'],
};

const risks: Record<Risk, string> = {
  usual: 'The usual shift',
  turrets: 'Many turrets',
  kegs: 'Many kegs',
  crowded: 'Crowded with robots',
  wardens: 'Many wardens',
  gardeners: 'Many gardeners',
  blackout: 'Lights out',
  scarce: 'Few supplies',
};

const supplies: Partial<Record<Reward, string>> = {
  health: 'First aid',
  ammo: 'Four refills',
  disks: 'Three golden disks',
};

const setPieces: Record<SetPiece, string> = {
  siege: 'Both end in a siege.',
  foreman: 'The Foreman waits on both.',
  nightShift: 'Both end in a siege in the dark.',
};

export const texts = {
  title: 'Overtime',
  about: 'Floor after floor, with one life.',
  briefing: [
    'Below the works, the floors go on for ever. Find the lift on each.',
    'You keep what you carry, and take a perk in every lift. There are no checkpoints.',
  ],
  dailyHolds: 'Three floors, with a siege at the end',
  floor: (floor: number): string => `Floor ${floor}`,
  floorOf: (floor: number, floors: number): string => `Floor ${floor} of ${floors}`,
  cleared: (floor: number): string => `Floor ${floor} done`,
  points: 'Points',
  reached: 'Floor',
  takePerk: 'Take a perk',
  chooseFloor: 'Choose the next floor',
  risk: 'Risk',
  reward: 'Reward',
  morePoints: 'points × 1.5',
  sameFloors: 'Same floors again',
  pressure: 'From here on, the robots are stronger on every floor.',
  goDown: 'Go down',
  yourPerks: 'Your perks',
  perks,
  risks,
  supplies,
  setPieces,
};

export type Texts = typeof texts;
