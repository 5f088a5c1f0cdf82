import type { Mood } from '../../../audio/tune.ts';
import { groupsOf } from '../rules/bonds.ts';
import { isPuzzle, isUntimed } from '../rules/position.ts';
import type { Status } from '../rules/status.ts';
import { GREAT_SIZE, PIT_WARNING } from '../rules/tuning.ts';

/** From this many atoms in the pit, the tune tightens. */
const BUSY_PIT = 3;
const TEMPO_FOR_EACH_ATOM = 0.05;
/** The tune stays open for this many moves after a great molecule has gone. */
const AFTERGLOW = 8;

type Scene = Pick<Status, 'mode' | 'phase' | 'pit' | 'board' | 'moves'>;

/** `greatMove` is the count of moves at which a great molecule last closed. */
export function moodOf({ mode, phase, pit, board, moves }: Scene, greatMove: number | null): Mood {
  const waiting = isUntimed(mode) || phase === 'extra' ? 0 : pit.length;
  const isGlowing = greatMove !== null && moves >= greatMove && moves < greatMove + AFTERGLOW;
  const isGrowing = !isPuzzle(mode) && groupsOf(board).some(({ squares }) => squares.length >= GREAT_SIZE);
  const layers = { busy: waiting >= BUSY_PIT, urgent: waiting >= PIT_WARNING, great: isGlowing || isGrowing };
  return {
    layers: Object.entries(layers).flatMap(([layer, sounds]) => (sounds ? [layer] : [])),
    tempo: 1 + TEMPO_FOR_EACH_ATOM * Math.max(0, waiting + 1 - BUSY_PIT),
  };
}
