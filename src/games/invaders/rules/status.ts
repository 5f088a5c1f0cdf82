import type { BaseStatus, Result } from '../../../contract/game.ts';
import { secondsLeft } from './score.ts';
import type { Phase, State } from './state.ts';

export interface Status extends BaseStatus {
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
  const marks = [withBunkers ? 'bunkers' : 'no-bunkers'];
  const result: Result = { table: score > 0 ? 'best' : null, value: score, unit: 'points', best: 'highest', marks };
  return {
    begun: level > 1 || levelTicks > 0,
    clock: 'race',
    ending: phase === 'over' ? { won: false, results: [result] } : null,
    phase,
    score,
    level,
    lives,
    secondsLeft: secondsLeft(levelTicks),
    seed,
    withBunkers,
  };
}
