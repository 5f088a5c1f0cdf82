import type { Game } from '../../engine/game.ts';
import { applyInput, idleControls } from './rules/base.ts';
import { TICKS_PER_SECOND } from './rules/field.ts';
import { start, tick } from './rules/play.ts';
import { secondsLeft } from './rules/score.ts';
import { type State, stateSchema } from './rules/state.ts';
import type { Invaders, Status } from './shapes.ts';
import { createView } from './view/view.ts';

function status(state: State): Status {
  const { phase, score, level, lives, levelTicks, seed, withBunkers } = state;
  const over = phase === 'over';
  const marks = [withBunkers ? 'bunkers' : 'no-bunkers'];
  return {
    begun: level > 1 || levelTicks > 0,
    over,
    againstClock: true,
    results: over && score > 0 ? [{ table: 'best', value: score, unit: 'points', best: 'highest', marks }] : [],
    phase,
    score,
    level,
    lives,
    secondsLeft: secondsLeft(levelTicks),
    seed,
    withBunkers,
  };
}

export const game: Game<Invaders> = {
  save: { version: 1, schema: stateSchema },
  start,
  apply: applyInput,
  clock: {
    ticksPerSecond: TICKS_PER_SECOND,
    runs: (state) => state.phase !== 'over',
    tick,
    release(state): void {
      state.controls = idleControls();
    },
  },
  status,
  createView,
};
