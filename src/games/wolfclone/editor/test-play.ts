import { blockAt, isAt, isProp, STEPS } from '../level/blocks.ts';
import { FACINGS, type Facing, type Level, type Place } from '../level/format.ts';
import { isFloor } from './edits/blocks.ts';
import { playTest } from './links.ts';
import type { EditorSession } from './session.ts';

function depthOfView(level: Level, { x, y }: Place, facing: Facing): number {
  let depth = 1;
  while (isFloor(blockAt(level, x + STEPS[facing].x * depth, y + STEPS[facing].y * depth))) depth++;
  return depth;
}

/** A start that looks the way in which there is most to see; nothing where the player cannot stand. */
export function startAt(level: Level, place: Place): (Place & { facing: Facing }) | undefined {
  const things = level.things.filter(isAt(place));
  if (!isFloor(blockAt(level, place.x, place.y)) || things.some(({ kind }) => isProp(kind))) return undefined;
  const deepest = FACINGS.reduce((best, facing) =>
    depthOfView(level, place, facing) > depthOfView(level, place, best) ? facing : best,
  );
  return { x: place.x, y: place.y, facing: things.find(({ kind }) => kind === 'start')?.facing ?? deepest };
}

/** With no place to stand on, the test begins at the level's own start. */
export function playFrom(session: EditorSession, place: Place | null): void {
  session.draft.saveIfDeleted();
  playTest(session.id, place ? startAt(session.level, place) : undefined);
}
