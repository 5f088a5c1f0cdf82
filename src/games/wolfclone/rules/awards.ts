// What a level of the campaign gives to keep: stars, golden disks and a time.
import { type Award, starsFor } from '../../../lib/stars.ts';
import { isSamePlace } from '../level/blocks.ts';
import type { State } from './state.ts';
import type { Tally } from './status.ts';

/** A game that was saved by the first release holds its level as it then was, with one gun and no par. */
function isFirstEdition({ level }: State): boolean {
  return level.version === 1;
}

/** Times on the first edition do not compare with today's, so they keep tables of their own. */
export function tableOf(state: State): string | null {
  const { chapter, difficulty } = state;
  if (chapter === null) return null;
  return isFirstEdition(state) ? `${chapter}-${difficulty}` : `${chapter}-${difficulty}-2`;
}

export function awardOf(state: State, { seconds, comebacks }: Tally): Award | undefined {
  if (state.chapter === null) return undefined;
  const stars = starsFor(comebacks === 0, seconds <= (state.level.par ?? -1));
  const award = { mode: 'campaign', board: state.chapter, stars };
  return isFirstEdition(state) ? award : { ...award, best: { value: seconds, is: 'lowest' } };
}

/** The golden disks that have been picked up, each by its number among those of the level. */
export function disksTaken({ level, chapter, world }: State): number[] {
  if (chapter === null || world.treasures === 0) return [];
  const left = world.pickups
    .filter(({ kind }) => kind === 'treasure')
    .map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }));
  return level.things
    .filter(({ kind }) => kind === 'treasure')
    .flatMap((disk, index) => (left.some((place) => isSamePlace(place, disk)) ? [] : [index + 1]));
}
