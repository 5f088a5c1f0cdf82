import type { Reward, Risk, SetPiece } from '../../generator/orders.ts';
import type { Perk } from '../perks.ts';

const perks: Record<Perk, [name: string, effect: string]> = {
  plating: ['Padding', 'Hits cost you 15% less.'],
  punch: ['Extra punch', 'Your shots are 25% stronger.'],
  trigger: ['Quick trigger', 'You fire a third faster.'],
  salvage: ['Spare parts', '+1 ♥ for each robot that you stop.'],
  pockets: ['Deep pockets', 'Refills give you 50% more.'],
  medic: ['First aider', 'First aid gives you 50% more ♥.'],
  boots: ['Work boots', 'Walk faster, and safely over acid and slag.'],
  blastSuit: ['Safety suit', 'Barrels, kegs and charges cannot harm you.'],
  fuse: ['Second chance', 'Once, at 0 ♥, you go on with 50.'],
  teaBreak: ['Tea break', '+30 ♥ in this lift and every later one.'],
  plan: ['Floor plan', 'The map shows every room, secret ones too.'],
  bonus: ['Bonus pay', '25% more points from now on.'],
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
  goDown: 'Go down',
  yourPerks: 'Your perks',
  noPerks: 'You take your first perk in the lift.',
  perks,
  risks,
  supplies,
  setPieces,
};

export type Texts = typeof texts;
