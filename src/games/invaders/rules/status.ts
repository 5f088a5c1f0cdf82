import type { Standing } from '../../../engine/game.ts';
import { secondsLeft } from './score.ts';
import type { Phase, State } from './state.ts';

export interface Status extends Standing {
  phase: Phase;
  score: number;
  level: number;
  lives: number;
  secondsLeft: number;
  seed: string | undefined;
  withBunkers: boolean;
}

export function statusOf(state: State): Status {
  const { phase, score, level, lives, levelTicks, seed, withBunkers } = state;
  const over = phase === 'over';
  const marks = [withBunkers ? 'bunkers' : 'no-bunkers'];
  return {
    begun: level > 1 || levelTicks > 0,
    over,
    againstClock: true,
    results: over ? [{ table: score > 0 ? 'best' : null, value: score, unit: 'points', best: 'highest', marks }] : [],
    phase,
    score,
    level,
    lives,
    secondsLeft: secondsLeft(levelTicks),
    seed,
    withBunkers,
  };
}
