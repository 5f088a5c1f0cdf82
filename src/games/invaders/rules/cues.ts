import type { Point } from '../../../lib/geometry.ts';
import type { Attack, BreedName, Gift } from './names.ts';

export type Cue =
  | ({ kind: 'march'; step: number; ticks: number } & Point)
  | ({ kind: 'invader'; row: number } & Point)
  | ({ kind: 'mothership-hit'; points: number } & Point)
  | ({ kind: 'mothership-hum'; points: number } & Point)
  | ({ kind: 'fire' | 'miss' | 'armour' | 'clash' | 'chip' | 'splash' } & Point)
  | ({ kind: 'smart-bomb' | 'bunker-wiped' | 'base-hit' } & Point)
  | { kind: 'extra-life' }
  | { kind: 'cleared'; bonus: number }
  | { kind: 'over' }
  // The rest happen only in the working week.
  | ({ kind: 'felled'; breed: BreedName; chain: number } & Point)
  | ({ kind: 'warning'; attack: Attack } & Point)
  | ({ kind: 'caught'; gift: Gift } & Point)
  | ({ kind: 'multiplier'; times: number } & Point)
  | ({ kind: 'struck' | 'blocked' | 'blast' | 'mended' | 'thud' | 'popped' | 'chain-lost' } & Point)
  | ({ kind: 'part-hit' | 'part-lost' | 'boss-phase' | 'boss-down' } & Point)
  | { kind: 'upgraded' };
