import type { Place } from './state.ts';

export type Cue =
  | ({ kind: 'march'; step: number; ticks: number } & Place)
  | ({ kind: 'invader'; row: number } & Place)
  | ({ kind: 'mothership-hit'; points: number } & Place)
  | ({ kind: 'mothership-hum'; points: number } & Place)
  | ({ kind: 'fire' | 'miss' | 'armour' | 'clash' | 'chip' | 'splash' } & Place)
  | ({ kind: 'smart-bomb' | 'bunker-wiped' | 'base-hit' } & Place)
  | { kind: 'extra-life' }
  | { kind: 'cleared'; bonus: number }
  | { kind: 'over' };

export type Emit = (cue: Cue) => void;
