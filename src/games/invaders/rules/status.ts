import type { BaseStatus, Ending } from '../../../contract/game.ts';
import { type Award, starsFor } from '../../../lib/stars.ts';
import { bossPhaseOf } from './boss.ts';
import { CHAIN_FOR_STAR, firstLevelOf, timeOf } from './calendar.ts';
import { TICKS_PER_SECOND } from './field.ts';
import type { Upgrade } from './names.ts';
import { secondsLeft } from './score.ts';
import type { Phase, Practice, State, WeekState } from './state.ts';
import type { Tally } from './tally.ts';
import { parOf } from './week.ts';

export interface WeekStatus {
  practice: Practice | null;
  upgrades: Upgrade[];
  offer: Upgrade[];
  bossPhase: number;
  /** Whole seconds of fighting in this wave. */
  seconds: number;
}

export interface Status extends BaseStatus {
  phase: Phase;
  score: number;
  level: number;
  lives: number;
  secondsLeft: number;
  seed: string | undefined;
  withBunkers: boolean;
  /** Only once the game has ended. */
  tally: Tally | null;
  /** Null in Classic. */
  week: WeekStatus | null;
}

function endingOf(state: State): Ending | null {
  const { phase, score, withBunkers } = state;
  if (phase !== 'over' && phase !== 'won') return null;
  const isPractice = state.mode === 'week' && state.practice !== null;
  const marks = [withBunkers ? 'bunkers' : 'no-bunkers', ...(isPractice ? ['practice'] : [])];
  const ownTable = state.mode === 'week' ? 'week' : 'best';
  const table = score > 0 && !isPractice ? ownTable : null;
  return { won: phase === 'won', results: [{ table, value: score, unit: 'points', best: 'highest', marks }] };
}

/** A day earns its stars only if it was played from its first wave. */
function awardOf({ level, phase, practice, today }: WeekState): Award | undefined {
  const { day, week, isBoss } = timeOf(level);
  const isDone = isBoss && ['cleared', 'choosing', 'weekend', 'won'].includes(phase);
  if (!isDone || (week === 0 && (practice?.wave ?? 1) > firstLevelOf(day))) return undefined;
  return { mode: 'day', board: day + 1, stars: starsFor(today.livesLost === 0, today.bestChain >= CHAIN_FOR_STAR) };
}

export function statusOf(state: State): Status {
  const { phase, score, level, lives, levelTicks, seed, withBunkers } = state;
  const ending = endingOf(state);
  const status: Status = {
    begun: level > 1 || levelTicks > 0,
    clock: 'race',
    ending,
    phase,
    score,
    level,
    lives,
    secondsLeft: secondsLeft(levelTicks),
    seed,
    withBunkers,
    tally: ending && state.tally,
    week: null,
  };
  if (state.mode === 'classic') return status;
  const { practice, upgrades, offer } = state;
  return {
    ...status,
    begun: level > (practice?.wave ?? 1) || phase !== 'arriving' || state.phaseTicks > 0,
    // A question waits for as long as the player likes, so it needs no Play and no count-in.
    clock: phase === 'choosing' || phase === 'weekend' ? 'none' : 'race',
    secondsLeft: secondsLeft(levelTicks, parOf(level)),
    award: awardOf(state),
    week: {
      practice,
      upgrades,
      offer,
      bossPhase: bossPhaseOf(state),
      seconds: Math.floor(levelTicks / TICKS_PER_SECOND),
    },
  };
}
