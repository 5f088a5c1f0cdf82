// A weapon in the player's hands, seen from behind and above, and the same weapon waiting to be found.
import { range } from '../../../../lib/numbers.ts';
import type { Weapon } from '../../level/format.ts';
import { CYAN, ORANGE, PINK, WHITE, YELLOW } from '../paint/colours.ts';
import { Rig, stage } from '../paint/rig.ts';
import { type Point, polar } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import type { Material } from '../paint/trace.ts';
import { steps } from '../textures/parts.ts';
import { bubbles, confetto, flare, sparks, twinkle } from './effects.ts';
import { banded, type FrameRequest, matt, PLASTIC, type SpritePainter, TYRE } from './materials.ts';
import { LENGTH, MODELS } from './weapons.ts';

const EYE = { height: 128, distance: 190 };
/** It is held to the right and aimed inwards, which shows its side and puts its tip under the sights. */
const HELD = { right: 25, inwards: 0.2 };
const FLASHES = { gun: ORANGE, scatter: ORANGE, arc: CYAN, charge: 0xffa01e };

/** The left hand, round the handle on the gun's side. */
function hand(rig: Rig, glove: Material, sleeve: Material): void {
  const fist = rig.move(-29, -2, -30);
  fist.rod([16, 0, 0], [-15, 0, 0], 3.5, TYRE);
  fist.rod([-7, -4, 20], [-34, -18, 66], 9, sleeve, 13);
  fist.rod([-5, -2, 16], [-8, -4, 22], 10, sleeve);
  fist.ball([-1, 1, 6], [11.5, 8, 12], glove);
  for (const x of steps(-8, 9, 5.4)) fist.rod([x, 6, 2], [x, 2, -8], 3.2, glove);
  for (const x of steps(-8, 9, 5.4)) fist.ball([x, 6, 2], 3.5, glove);
  fist.rod([6, 0, 12], [13, 1, 3], 4, glove, 3);
}

function flash(sheet: Sheet, weapon: Weapon, tip: Point, frame: number): void {
  if (weapon !== 'gun') sparks(sheet, tip, 16, 36 - frame * 4, 13, FLASHES[weapon]);
  flare(sheet, tip, 27 - frame * 3, FLASHES[weapon], 5 + frame, frame * 0.3 + 0.2);
  flare(sheet, tip, 18, weapon === 'arc' ? WHITE : YELLOW, 6, 0.3);
  // The weapon is traced in front of its flash.
  sheet.height.fill(-2 * LENGTH);
}

function flourish(sheet: Sheet, weapon: Weapon, [x, y]: Point, frame: number): void {
  const above: Point = [x, y - 20 - frame * 4];
  if (weapon === 'arc') sparks(sheet, [x, y - 8], 19, 28 + frame * 4, 10, PINK);
  else if (weapon !== 'scatter') bubbles(sheet, above, 18 + frame * 6, 7 - frame, 5 + frame);
  else
    for (const index of range(40)) confetto(sheet, polar(...above, sheet.any(2, 22 + frame * 6), index * 2.4), index);
}

export function paintGun(sheet: Sheet, weapon: Weapon, isFiring: boolean, { frame, kids }: FrameRequest): void {
  const recoil = isFiring ? 5 - frame * 3 : 0;
  const rig = new Rig({ sheet, ...EYE }).move(HELD.right, 6, recoil).turn(HELD.inwards);
  const tip = rig.pixel([0, 4, -LENGTH - 8]);
  if (isFiring && !kids) flash(sheet, weapon, tip, frame);
  MODELS[weapon][kids ? 'kids' : 'usual'](rig, isFiring ? (frame + 1) / 3 : 0);
  if (kids) hand(rig, PLASTIC, banded(0xe8504a, WHITE, 6));
  else hand(rig, matt(0xb98a45), matt(0x2f4f78));
  if (isFiring && kids) flourish(sheet, weapon, tip, frame);
}

/** It is set far back, which makes it small. */
export function weaponPickup(weapon: Weapon): SpritePainter {
  return (sheet, { kids }) => {
    const rig = stage(sheet, 310).lean(0.28).move(44, -8, 0).turn(1.3);
    MODELS[weapon][kids ? 'kids' : 'usual'](rig, 0);
    twinkle(sheet, [47, 33], 3);
    twinkle(sheet, [14, 53], 2);
  };
}
