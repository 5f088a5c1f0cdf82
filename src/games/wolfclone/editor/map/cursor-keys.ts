// The keyboard on the plan: a cursor that does what a finger does.
import { STEPS } from '../../level/blocks.ts';
import type { Facing, Place } from '../../level/format.ts';
import { clampedInside } from '../edits/places.ts';
import type { PointingProps } from './pointing.ts';

const ARROWS: Record<string, Facing> = { ArrowRight: 'east', ArrowDown: 'south', ArrowLeft: 'west', ArrowUp: 'north' };

/** Returns where the cursor then is, if the key was one of the plan's. */
export function pressKey({ key, shiftKey }: KeyboardEvent, handles: PointingProps): Place | undefined {
  const { session, camera } = handles;
  const start = session.level.things.find(({ kind }) => kind === 'start');
  const cursor = clampedInside(session.level, session.cursor.value ?? start ?? { x: 0, y: 0 });
  const way = ARROWS[key];
  let place = cursor;
  if (way) {
    place = clampedInside(session.level, { x: cursor.x + STEPS[way].x, y: cursor.y + STEPS[way].y });
    if (shiftKey && session.toolState.value.tool !== 'look') session.strokeTo(cursor);
    if (session.preview.value) session.strokeTo(place);
  } else if (key === 'Enter' || key === ' ') {
    applyTool(cursor, handles);
  } else if (key === 'Escape') {
    if (!session.preview.value) session.selection.release();
    session.dropStroke();
  } else {
    return undefined;
  }
  session.cursor.set(place);
  camera.reveal(place);
  return place;
}

/** Shift is the finger, so letting go of it ends the stroke. */
export function releaseKey({ key }: KeyboardEvent, { session }: PointingProps): void {
  if (key === 'Shift') session.finishStroke();
}

/** A room or an area takes two presses, one for each corner, and so does moving an area. */
function applyTool(place: Place, { session, inspect }: PointingProps): void {
  const { tool } = session.toolState.value;
  if (tool === 'look') {
    inspect(place);
    return;
  }
  const isFirstCorner = (tool === 'room' || tool === 'area') && !session.preview.value;
  session.strokeTo(place);
  if (!isFirstCorner) session.finishStroke();
}
