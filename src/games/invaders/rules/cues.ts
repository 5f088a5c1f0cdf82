import type { Point } from '../../../lib/geometry.ts';

export type Cue =
  | ({ kind: 'march'; step: number; ticks: number } & Point)
  | ({ kind: 'invader'; row: number } & Point)
  | ({ kind: 'mothership-hit'; points: number } & Point)
  | ({ kind: 'mothership-hum'; points: number } & Point)
  | ({ kind: 'fire' | 'miss' | 'armour' | 'clash' | 'chip' | 'splash' } & Point)
  | ({ kind: 'smart-bomb' | 'bunker-wiped' | 'base-hit' } & Point)
  | { kind: 'extra-life' }
  | { kind: 'cleared'; bonus: number }
  | { kind: 'over' };
