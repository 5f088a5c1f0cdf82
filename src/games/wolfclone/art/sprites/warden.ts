// The laboratory's guard, on one fat wheel behind a tall shield. For children it hides behind an umbrella.
import { mix, TURN } from '../../../../lib/numbers.ts';
import { CYAN, PINK, RED, VIOLET, WHITE, YELLOW } from '../paint/colours.ts';
import type { Rig } from '../paint/rig.ts';
import type { Point } from '../paint/shapes.ts';
import type { Material } from '../paint/trace.ts';
import { BEACH_BALL } from './effects.ts';
import { BRASSWORK, CASTING, CHROME, enamel, glowing, PLASTIC, SIDES, TYRE, WARNING } from './materials.ts';
import { eyeLight, friendlyFace, muzzle, nightcap, type Pose, type Robot } from './robot.ts';

const CHEVRONS: Material = {
  colour: 0xdde3e6,
  gloss: 0.7,
  wear: 0.3,
  marking: { colour: 0x17808c, where: ({ x, y }) => y < 6 && (Math.abs(x) - y + 60) % 11 < 4.5 },
};
const CANOPY: Material = {
  ...enamel(WHITE),
  marking: { colour: RED, where: ({ x, y }) => Math.sin(Math.atan2(y, x) * 4) > 0 },
};

function shield(rig: Rig, { kids, slump }: Pose): void {
  if (kids) {
    rig.barrel(-9, 8, 0.9, BRASSWORK);
    rig.ball([0, 0, 0], [17, 17, 5], CANOPY);
    rig.ball([0, 0, 7], 2, enamel(YELLOW));
    return;
  }
  rig.box([0, 0, 0], [21, 38, 2.5], CHEVRONS);
  rig.box([0, 13, 1], [15, 4, 2], slump > 0.3 ? TYRE : { colour: 0x1d5f78, gloss: 1, glow: 0.5 });
  rig.box([0, -17.5, 0.6], [21, 4, 3], WARNING);
  for (const side of SIDES) {
    const wing = rig.move(side * 10.5, 0, 0).turn(side * 0.6);
    wing.box([side * 3, 0, 0], [6.5, 35, 2.5], CASTING);
    wing.box([side * 3, 0, 1.2], [1.6, 27, 1], slump > 0.3 ? TYRE : glowing(CYAN));
  }
}

function head(rig: Rig, pose: Pose): void {
  if (pose.kids) {
    rig.ball([0, 0, 0], [9.5, 7.5, 7], PLASTIC);
    rig.ball([0, 7.5, 0], [4, 2, 4], enamel(PINK));
    if (rig.facesEye) friendlyFace(rig.move(0, 0, 6), 7.4, pose);
    nightcap(rig.move(0, 6.5, 0), 6.5, pose);
    return;
  }
  rig.ball([0, 0, 0], [8, 6.5, 7.5], PLASTIC);
  rig.box([0, -0.5, 5.5], [12, 5, 4], TYRE);
  rig.box([0, 5.5, 0], [2.5, 3, 13], pose.shell);
  for (const side of SIDES) rig.ball([side * 3, -0.3, 7.5], [2, 1.6, 1], eyeLight(pose, 1.8));
}

function treadOf({ kids, stride }: Pose): Material {
  return {
    ...TYRE,
    colour: kids ? 0x5a5f96 : TYRE.colour,
    marking: { colour: 0x5c6068, where: ({ x, z }) => Math.sin(Math.atan2(z, x) * 8 + stride) > 0.3 },
  };
}

/** Its shield stays up while it takes aim, and swings aside only as it fires. */
function build(rig: Rig, pose: Pose): Point {
  const { kids, stride, charge, strike, flinch, slump, wreck, shell } = pose;
  const chest = rig
    .move(0, mix(30, 15, slump), -3)
    .lean(Math.sin(stride) * 0.06 + flinch * 0.2 + wreck * 0.7)
    .nod(-flinch * 0.2);
  rig.rod([-6, 8, -3], [6, 8, -3], 8, treadOf(pose));
  for (const side of SIDES) rig.rod([side * 7.5, 8, -3], [side * 8, mix(22, 10, slump), -3], 2.2, CHROME);
  chest.drum(-11, -7, 8, kids ? enamel(YELLOW) : WARNING);
  chest.drum(-7, 10, 8.5, shell, 11);
  chest.ball([0, 1, 8], [4, 4, 2], kids ? enamel(PINK) : CHROME);
  // The pack on its back is what a player who gets round it sees.
  chest.box([0, 1, -11], [13, 16, 6], kids ? enamel(VIOLET) : CASTING);
  for (const x of [-4, 0, 4])
    chest.rod([x, -5, -14], [x, 7, -14], 1.5, slump > 0.3 ? TYRE : glowing(kids ? PINK : CYAN));
  for (const side of SIDES) chest.ball([side * 12, 7, 0], 4.5, PLASTIC);
  head(chest.move(0, 17, 1).lean(slump * 0.3), pose);

  const aim = Math.max(charge, Math.ceil(strike));
  const cannon = chest.move(-15 - aim * 5, 4 + aim * 15, 2);
  chest.rod([-12, 7, 0], [-15 - aim * 5, 4 + aim * 15, 2], 2.2, CHROME);
  if (kids) cannon.ball([0, 1, 3], strike > 0 ? 3 : 3 + aim * 3, strike > 0 ? PLASTIC : BEACH_BALL);
  else cannon.barrel(-4, 9, 4, CASTING, 3.2);
  muzzle(cannon.move(0, 0, 10), 4.5, pose);

  const aside = Math.max(strike > 0 ? 0.8 + strike * 0.2 : 0, flinch);
  const held = rig.move(aside * 17 - slump * 12, mix(kids ? 23 : 21, 5, slump), 11);
  chest.rod([12, 6, 0], [4 + aside * 11, -6, 11], 2.2, CHROME);
  shield(
    held
      .turn(aside * 1.05)
      .nod(-slump * 0.21 * TURN)
      .lean(Math.cos(stride) * 0.03),
    pose,
  );
  return chest.pixel([0, kids ? 12 : 2, 0]);
}

export const WARDEN: Robot = { paintwork: 0x1c9aa6, kidsPaintwork: 0xffe27a, reach: 12, build };
