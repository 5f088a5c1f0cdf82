// What a floor is to be like. The lift offers two orders for each depth, and the generator builds the one chosen.
import { type Chance, pick, seededChance, shuffled } from '../../../lib/chance.ts';
import { at } from '../../../lib/numbers.ts';
import type { Style } from '../art/catalogue.ts';

/**
 * Seeds are public, so whatever changes a single block of any floor is a new version, beside this one. That includes
 * the drawings, and the order of every table in this folder.
 */
export const GENERATOR = 1;

const RISKS = ['usual', 'turrets', 'kegs', 'crowded', 'wardens', 'gardeners', 'blackout', 'scarce'] as const;
export const REWARDS = ['health', 'ammo', 'disks', 'scatter', 'arc', 'charge'] as const;
const SET_PIECES = ['siege', 'foreman', 'nightShift'] as const;

export type Risk = (typeof RISKS)[number];
export type Reward = (typeof REWARDS)[number];
export type SetPiece = (typeof SET_PIECES)[number];

export interface Order {
  seed: string;
  /** From 1. */
  depth: number;
  style: Style;
  risk: Risk;
  reward: Reward;
}

const SET_PIECE_EVERY = 5;

const RISKS_FROM: [Risk, number][] = [
  ['turrets', 2],
  ['kegs', 2],
  ['crowded', 2],
  ['wardens', 3],
  ['gardeners', 4],
  ['blackout', 4],
  ['scarce', 6],
];
const STYLES: Style[] = ['store', 'vent', 'lab', 'greenhouse', 'foundry', 'core'];
/** The depth from which even the safer floor may offer each weapon. */
const WEAPONS_FROM: [Reward, number][] = [
  ['scatter', 1],
  ['arc', 4],
  ['charge', 8],
];

export function chanceFor(seed: string, ...purpose: (string | number)[]): Chance {
  return seededChance([GENERATOR, ...purpose, seed].join('/'));
}

export function setPieceAt(depth: number): SetPiece | undefined {
  return depth % SET_PIECE_EVERY === 0 ? at(SET_PIECES, (depth / SET_PIECE_EVERY - 1) % SET_PIECES.length) : undefined;
}

/** A safer floor and a riskier one. `held` are the player's weapons, which are not offered again. */
export function ordersAt(seed: string, depth: number, held: readonly string[] = []): [Order, Order] {
  const chance = chanceFor(seed, 'orders', depth);
  // Each depth takes the next two styles in turn, so that no style can come twice running.
  const styles = shuffled(chanceFor(seed, 'styles'), STYLES);
  const [safer, riskier] = shuffled(chance, [0, 1]).map((side) => at(styles, (2 * depth + side) % styles.length));
  const risks = RISKS_FROM.filter(([, from]) => from <= Math.max(2, depth)).map(([risk]) => risk);
  const risk = pick(chance, risks);
  const [supply, otherSupply] = shuffled<Reward>(chance, ['health', 'ammo']);
  const prize = pick(chance, ['disks', otherSupply] as Reward[]);
  const missing = WEAPONS_FROM.filter(([weapon]) => !held.includes(weapon));
  const [overdue] = missing.filter(([, from]) => from <= depth);
  const [early] = missing.filter((weapon) => weapon !== overdue);
  return [
    { seed, depth, style: safer as Style, risk: 'usual', reward: overdue?.[0] ?? (supply as Reward) },
    { seed, depth, style: riskier as Style, risk, reward: early?.[0] ?? prize },
  ];
}
