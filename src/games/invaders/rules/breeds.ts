import { INVADER } from './field.ts';
import type { Attack, BreedName } from './names.ts';
import type { Size } from './sweep.ts';

export interface Breed {
  /** Stands for it in a wave's rows. A capital gives it a helmet. */
  letter: string;
  points: number;
  size: Size;
  /** The hits that it takes, if more than one. */
  health?: number;
  /** All that `bomb` share one clock, and the rest another. */
  attack?: Attack;
  /** How long that other clock waits after this breed's attack. */
  restSeconds?: number;
  /** It holds a shield below it, and swings that from side to side. */
  hasShield?: boolean;
  whenShot?: 'splits' | 'bursts';
  /** What it does when it is loose and meets a bunker. */
  onImpact?: 'returns' | 'crushes' | 'dies';
}

const LARGE = { width: 15, height: 13 };
const SMALL = { width: 10, height: 10 };

export const BREEDS: Readonly<Record<BreedName, Breed>> = {
  peeper: { letter: 'p', points: 30, size: INVADER, attack: 'bomb' },
  pincher: { letter: 'n', points: 20, size: INVADER, attack: 'bomb' },
  chomper: { letter: 'c', points: 10, size: INVADER, attack: 'bomb' },
  dart: { letter: 'd', points: 40, size: LARGE, attack: 'dive', restSeconds: 2.4, onImpact: 'returns' },
  blot: { letter: 'b', points: 30, size: LARGE, attack: 'bomb', whenShot: 'splits' },
  drip: { letter: 'i', points: 30, size: SMALL, onImpact: 'dies' },
  brolly: { letter: 'u', points: 60, size: LARGE, attack: 'bomb', hasShield: true },
  tape: { letter: 't', points: 80, size: LARGE, health: 2, attack: 'mend', restSeconds: 1.5 },
  pencil: { letter: 's', points: 50, size: INVADER, attack: 'snipe', restSeconds: 2.2 },
  alarm: { letter: 'a', points: 40, size: LARGE, attack: 'fan', restSeconds: 2.8, whenShot: 'bursts' },
  weight: { letter: 'w', points: 90, size: LARGE, health: 3, attack: 'drop', restSeconds: 1.6, onImpact: 'crushes' },
};
