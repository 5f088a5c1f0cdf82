import { createPlayer, nextAction } from '../../src/games/atomino/player/player.ts';
import { act, passTick } from '../../src/games/atomino/rules/actions.ts';
import type { Cue } from '../../src/games/atomino/rules/cues.ts';
import { type Position, takesMoves } from '../../src/games/atomino/rules/position.ts';
import { type StartOptions, startPosition } from '../../src/games/atomino/rules/start.ts';
import { TICKS_PER_SECOND } from '../../src/games/atomino/rules/tuning.ts';

const LONGEST_TICKS = 20 * 60 * TICKS_PER_SECOND;

export interface Trial {
  position: Position;
  /** The time for which the pit ran, so without Extra Rounds. */
  seconds: number;
  extraRounds: number;
}

/** Lets the demo player play one level, or one endless game, to its end. */
export function trial(start: StartOptions, secondsPerMove: number): Trial {
  const position = startPosition(start);
  const player = createPlayer(Math.round(secondsPerMove * TICKS_PER_SECOND));
  let extraRounds = 0;
  const hear = (cue: Cue): void => {
    if (cue.kind === 'extraBegun') extraRounds++;
  };
  for (let ticks = 0; takesMoves(position) && ticks < LONGEST_TICKS; ticks++) {
    const action = nextAction(player, position);
    if (action) act(position, action, hear);
    passTick(position, hear);
  }
  return { position, seconds: position.ticks / TICKS_PER_SECOND, extraRounds };
}
