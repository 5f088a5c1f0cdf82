import { createPlayer, nextAction } from '../../src/games/atomino/player/player.ts';
import { act, tick } from '../../src/games/atomino/rules/actions.ts';
import { type Cue, type Play, takesMoves } from '../../src/games/atomino/rules/play.ts';
import { type Start, startPlay } from '../../src/games/atomino/rules/start.ts';
import { TICKS_PER_SECOND } from '../../src/games/atomino/rules/tuning.ts';

const LONGEST_TICKS = 20 * 60 * TICKS_PER_SECOND;

export interface Trial {
  play: Play;
  /** The time for which the pit ran, so without Extra Rounds. */
  seconds: number;
  extraRounds: number;
}

/** Lets the demo player play one level, or one endless game, to its end. */
export function trial(start: Start, secondsPerMove: number): Trial {
  const play = startPlay(start);
  const player = createPlayer(Math.round(secondsPerMove * TICKS_PER_SECOND));
  let extraRounds = 0;
  const hear = (cue: Cue): void => {
    if (cue.kind === 'extraBegun') extraRounds++;
  };
  for (let ticks = 0; takesMoves(play) && ticks < LONGEST_TICKS; ticks++) {
    const action = nextAction(player, play);
    if (action) act(play, action, hear);
    tick(play, hear);
  }
  return { play, seconds: play.ticks / TICKS_PER_SECOND, extraRounds };
}
