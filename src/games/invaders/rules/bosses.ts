import type { Point } from '../../../lib/geometry.ts';
import type { Attack } from './names.ts';
import type { Size } from './sweep.ts';

/** Its place is from the middle of the boss. */
export interface Part extends Point, Size {
  name: PartName;
  /** In which it can be shot and does the attacking. A phase ends with its last part. */
  phase: number;
  health: number;
  /** It makes them in turn. */
  attacks: readonly Attack[];
}

export interface Machine {
  /** Stops every shot. */
  hull: Size;
  /** The wait between attacks, in each phase. */
  restSeconds: readonly number[];
  parts: readonly Part[];
}

export type BossName = 'printer' | 'phone' | 'coffee' | 'shredder' | 'computer';

const SIZES = {
  cartridge: { width: 20, height: 30 },
  tray: { width: 44, height: 18 },
  earpiece: { width: 28, height: 22 },
  bell: { width: 20, height: 16 },
  dial: { width: 36, height: 38 },
  wand: { width: 20, height: 36 },
  pot: { width: 38, height: 32 },
  cog: { width: 28, height: 28 },
  blades: { width: 24, height: 18 },
  floppy: { width: 24, height: 24 },
  mouse: { width: 22, height: 28 },
  keys: { width: 42, height: 16 },
  drive: { width: 40, height: 18 },
};
export type PartName = keyof typeof SIZES;

function part(name: PartName, phase: number, [x, y]: [number, number], health: number, ...attacks: Attack[]): Part {
  return { name, phase, x, y, health, attacks, ...SIZES[name] };
}

export const BOSSES: Readonly<Record<BossName, Machine>> = {
  printer: {
    hull: { width: 88, height: 52 },
    restSeconds: [1.5, 1.6],
    parts: [
      part('cartridge', 0, [-56, 10], 18, 'lob'),
      part('cartridge', 0, [56, 10], 18, 'lob', 'fan'),
      part('tray', 1, [0, 27], 40, 'darts', 'fan', 'lob'),
    ],
  },
  phone: {
    hull: { width: 78, height: 56 },
    restSeconds: [0.9, 0.7, 0.8],
    parts: [
      part('earpiece', 0, [-54, -16], 18, 'fan', 'lob'),
      part('earpiece', 0, [54, -16], 18, 'lob', 'fan'),
      part('bell', 1, [-30, 33], 12, 'snipe'),
      part('bell', 1, [30, 33], 12, 'lob'),
      part('dial', 2, [0, 13], 34, 'spray', 'smart', 'snipe'),
    ],
  },
  coffee: {
    hull: { width: 74, height: 68 },
    restSeconds: [0.6, 0.6],
    parts: [
      part('wand', 0, [-50, 14], 30, 'snipe', 'pour'),
      part('wand', 0, [50, 14], 30, 'pour', 'fan'),
      part('pot', 1, [0, 27], 64, 'drips', 'pour', 'spray', 'snipe'),
    ],
  },
  shredder: {
    hull: { width: 100, height: 48 },
    restSeconds: [0.9, 0.8],
    parts: [
      part('cog', 0, [-63, 2], 32, 'curtain', 'lob'),
      part('cog', 0, [63, 2], 32, 'fan', 'snipe'),
      part('blades', 1, [-31, 28], 24, 'pour', 'curtain'),
      part('blades', 1, [0, 28], 28, 'curtain', 'darts'),
      part('blades', 1, [31, 28], 24, 'spray', 'snipe'),
    ],
  },
  computer: {
    hull: { width: 76, height: 78 },
    restSeconds: [0.55, 0.5, 0.35],
    parts: [
      part('floppy', 0, [-58, 16], 26, 'pencils', 'fan'),
      part('mouse', 0, [58, 18], 26, 'snipe', 'pour'),
      part('keys', 1, [-22, 52], 26, 'spray', 'darts'),
      part('keys', 1, [22, 52], 26, 'curtain', 'lob'),
      part('drive', 2, [0, 33], 64, 'smart', 'spray', 'snipe', 'curtain', 'drips', 'pour'),
    ],
  },
};
