// The foreman of the works, on tracks, with a reactor in its chest. For children it starts a pillow fight.
import { mix, TURN } from '../../../../lib/numbers.ts';
import { PINK, VIOLET, WHITE, YELLOW } from '../paint/colours.ts';
import type { Rig } from '../paint/rig.ts';
import type { Point } from '../paint/shapes.ts';
import type { Material, Vector } from '../paint/trace.ts';
import { steps } from '../textures/parts.ts';
import { BRASSWORK, banded, CASTING, CHROME, enamel, glowing, PLASTIC, SIDES, TYRE, WARNING } from './materials.ts';
import { eyeLight, friendlyFace, heart, muzzle, nightcap, type Pose, type Robot } from './robot.ts';

const TREAD_PITCH = 4;

function tracks(rig: Rig, { kids, stride, shell, wreck }: Pose): void {
  const travel = (stride / TURN + 9) * TREAD_PITCH;
  const tread: Material = {
    colour: kids ? 0x5a5f96 : 0x5c6068,
    marking: { colour: 0x1c1d24, where: ({ y }) => (y + travel) % TREAD_PITCH < 1.6 },
  };
  rig.box([0, 9, 0], [28, 9, 22], kids ? enamel(YELLOW) : WARNING);
  for (const side of SIDES) {
    const track = rig.move(side * 18, 7, 0).lean(side * wreck * 0.2);
    track.box([0, 0, 0], [14, 14, 26], tread);
    track.box([0, 8, 1], [16, 4, 27], shell);
  }
}

function arm(chest: Rig, side: number, pose: Pose): void {
  const { kids, stride, charge, strike, flinch, slump, shell } = pose;
  const lift = charge * 27 + strike * 10 + side * (Math.sin(stride) * 3 + flinch * 5);
  const elbow: Vector = [side * 25, -4 + lift * 0.4, 3];
  const wrist: Vector = [side * (22 - strike * 4 - slump * 2), -10 + lift + slump * 6, 13];
  const hand = chest.move(...wrist);
  chest.rod([side * 20, 7, 0], elbow, 3.5, CHROME);
  chest.ball([side * 20, 9, 0], [8.5, 7, 8], kids ? enamel(PINK) : shell);
  chest.rod(elbow, wrist, 4.5, kids ? shell : CASTING, 5.5);
  if (kids) {
    hand.ball([0, 0, 2], 5, PLASTIC);
    if (strike === 0) hand.lean(side * 0.4).ball([0, 1, 6], [6.5, 5.5, 3.5], banded(WHITE, 0x7fb8ff, 2));
    return;
  }
  chest.rod([side * 22, 12, 1], [side * 27, 22, 1], 2.6, CHROME, 0.3);
  hand.barrel(0, 3, 5.8, shell);
  hand.ball([0, 0, 3], 2.6, slump > 0.3 ? TYRE : glowing(VIOLET));
  for (const claw of [0, 1, 2]) {
    hand.lean(((claw + 0.5) * TURN) / 3).rod([0, 4.5, 2], [0, 6 + charge * 2, 11], 2, CHROME, 0.4);
  }
}

function head(rig: Rig, pose: Pose): void {
  if (pose.kids) {
    rig.ball([0, 0, 0], [11.5, 8.5, 8], PLASTIC);
    friendlyFace(rig.move(0, -0.5, 7), 9, pose);
    for (const x of pose.slump < 0.6 ? [-4, 0, 4] : []) rig.rod([x, 6, 2], [x * 1.4, 13, 2], 2.8, enamel(YELLOW), 0.6);
    nightcap(rig.move(0, 7, 0), 8, pose);
    return;
  }
  rig.ball([0, 1, 0], [9.5, 8, 9], CASTING);
  rig.box([0, -0.5, 7], [14, 7, 4], TYRE);
  rig.box([0, 7, 3], [3, 6, 12], BRASSWORK);
  for (const side of SIDES) {
    const brow = rig.move(side * 4, 1, 9).lean(-side * 0.35);
    brow.box([0, 0, 0], [5.5, 2.4, 2], eyeLight(pose, 2));
    brow.box([0, 2.8, 0], [9, 2.4, 4], pose.shell);
  }
  for (const x of [-4.5, -1.5, 1.5, 4.5]) rig.rod([x, -7, 9], [x, -2.5, 10], 1.4, CHROME, 0.6);
}

function build(rig: Rig, pose: Pose): Point {
  const { kids, stride, charge, strike, flinch, slump, wreck, shell } = pose;
  const chest = rig
    .move(0, mix(32, 22, slump) - wreck * 3, -strike * 2)
    .lean(Math.sin(stride) * 0.04 - flinch * 0.12 + wreck * 0.3);
  tracks(rig, pose);
  chest.drum(-20, -8, 9, banded(0x757d88, 0x2a2d35, 1.5));
  chest.ball([0, 2, 0], [19, 14, 13], shell);
  chest.barrel(8, 14, 9, kids ? enamel(YELLOW) : CHROME);
  chest.barrel(13, 14.5, 7, kids ? PLASTIC : TYRE);
  if (kids) {
    heart(rig.sheet, chest.pixel([0, 0, 14.5]), 5.5);
  } else {
    for (const side of SIDES) chest.rod([side * 12, 8, -7], [side * 13, 26 - wreck * 9, -7], 2.6, CASTING);
    if (slump < 0.3) chest.ball([0, 0, 14], [6.5, 6.5, 2], glowing(VIOLET, 3));
    // Jaws guard the reactor, and part before it fires.
    for (const angle of steps(0, TURN, TURN / 6)) {
      chest.lean(angle).rod([0, 9, 15], [0, 3 + (charge + strike) * 4, 18], 2.4, CASTING, 0.5);
    }
  }
  head(chest.move(-wreck * 9, 19 - slump * 3 - wreck * 3, 5 + wreck * 6).lean(flinch * 0.25 - wreck * 0.9), pose);
  for (const side of SIDES) arm(chest, side, pose);
  muzzle(chest.move(0, 0, 17), 7, pose, VIOLET);
  return chest.pixel([0, kids ? 14 : 0, 0]);
}

export const BOSS: Robot = { paintwork: 0xb02a2e, kidsPaintwork: 0xb69af5, reach: 16, build };
