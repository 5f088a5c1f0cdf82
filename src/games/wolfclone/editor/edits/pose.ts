// The eight ways in which a piece of a level can lie, and what each does to a place and to a direction.
import type { Box } from '../../../../lib/geometry.ts';
import { at } from '../../../../lib/numbers.ts';
import { FACINGS, type Facing, type Place } from '../../level/format.ts';

/** Mirrored from left to right first, then turned, and then put with its top left at `corner`. */
export interface Pose {
  corner: Place;
  /** Quarter turns clockwise, from 0 to 3. */
  turns: number;
  isMirrored: boolean;
}

const QUARTERS = FACINGS.length;

export function poseAt({ x, y }: Place): Pose {
  return { corner: { x, y }, turns: 0, isMirrored: false };
}

/** What a box covers in a pose. */
export function posedBox({ width, height }: Box, { corner, turns }: Pose): Box {
  return turns % 2 === 0 ? { ...corner, width, height } : { ...corner, width: height, height: width };
}

/** Where a place within the box comes to lie. */
export function posedPlace(box: Box, { corner, turns, isMirrored }: Pose, place: Place): Place {
  let { width, height } = box;
  let x = isMirrored ? width - 1 - (place.x - box.x) : place.x - box.x;
  let y = place.y - box.y;
  for (let turn = 0; turn < turns; turn++) {
    [x, y] = [height - 1 - y, x];
    [width, height] = [height, width];
  }
  return { x: corner.x + x, y: corner.y + y };
}

export function posedFacing({ turns, isMirrored }: Pose, facing: Facing): Facing {
  const quarter = FACINGS.indexOf(facing);
  const isAcross = facing === 'east' || facing === 'west';
  return at(FACINGS, (quarter + (isMirrored && isAcross ? 2 : 0) + turns) % QUARTERS);
}

/** A quarter turn about its middle. Four of them bring it back to where it was. */
export function turnedPose(box: Box, pose: Pose): Pose {
  const { x, y, width, height } = posedBox(box, pose);
  const shift = Math.trunc((width - height) / 2);
  return { ...pose, corner: { x: x + shift, y: y - shift }, turns: (pose.turns + 1) % QUARTERS };
}

/** From left to right as it now lies, which undoes its turns in the mirror. */
export function mirroredPose(pose: Pose): Pose {
  return { ...pose, turns: (QUARTERS - pose.turns) % QUARTERS, isMirrored: !pose.isMirrored };
}
