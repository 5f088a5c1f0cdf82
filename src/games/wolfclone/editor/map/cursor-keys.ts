// The keyboard on the plan: a cursor that does what a finger does.
import { STEPS } from '../../level/blocks.ts';
import type { Facing, Place } from '../../level/format.ts';
import { keptInside } from '../edits/places.ts';
import type { Handles } from './pointing.ts';

const ARROWS: Record<string, Facing> = { ArrowRight: 'east', ArrowDown: 'south', ArrowLeft: 'west', ArrowUp: 'north' };

/** Returns where the cursor then is, if the key was one of the plan's. */
export function pressKey({ key, shiftKey }: KeyboardEvent, handles: Handles): Place | undefined {
  const { desk, camera } = handles;
  const start = desk.level.things.find(({ kind }) => kind === 'start');
  const cursor = keptInside(desk.level, desk.cursor.value ?? start ?? { x: 0, y: 0 });
  const way = ARROWS[key];
  let place = cursor;
  if (way) {
    place = keptInside(desk.level, { x: cursor.x + STEPS[way].x, y: cursor.y + STEPS[way].y });
    if (shiftKey && desk.kit.value.tool !== 'look') desk.strokeTo(cursor);
    if (desk.preview.value) desk.strokeTo(place);
  } else if (key === 'Enter' || key === ' ') {
    applyTool(cursor, handles);
  } else if (key === 'Escape') {
    desk.dropStroke();
  } else {
    return undefined;
  }
  desk.cursor.set(place);
  camera.reveal(place);
  return place;
}

/** Shift is the finger, so letting go of it ends the stroke. */
export function releaseKey({ key }: KeyboardEvent, { desk }: Handles): void {
  if (key === 'Shift') desk.finishStroke();
}

/** A room takes two presses, one for each corner. */
function applyTool(place: Place, { desk, inspect }: Handles): void {
  const { tool } = desk.kit.value;
  if (tool === 'look') {
    inspect(place);
    return;
  }
  const isFirstCorner = tool === 'room' && !desk.preview.value;
  desk.strokeTo(place);
  if (!isFirstCorner) desk.finishStroke();
}
