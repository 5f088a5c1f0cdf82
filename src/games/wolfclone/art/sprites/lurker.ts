// A duct cleaner under a plated shell, which it lifts only to pounce. For children it is a cat under a cardboard box.
import { mix, TURN } from '../../../../lib/numbers.ts';
import { ORANGE, PINK, WHITE } from '../paint/colours.ts';
import type { Rig } from '../paint/rig.ts';
import type { Point } from '../paint/shapes.ts';
import type { Material, Vector } from '../paint/trace.ts';
import { banded, CASTING, CHROME, enamel, glowing, matt, PLASTIC, SIDES, TYRE } from './materials.ts';
import { eyeLight, friendlyFace, nightcap, type Pose, type Robot } from './robot.ts';

const NIGHT_EYES = 0xc8ff3c;
const CARDBOARD: Material = { ...matt(0xc99a5b), marking: { colour: 0xf1dfae, where: ({ x }) => Math.abs(x) < 2 } };

function legs(rig: Rig, height: number, { stride, slump, wreck, shell }: Pose): void {
  for (const side of SIDES) {
    for (const pair of [-1, 0, 1]) {
      const lift = Math.max(0, Math.sin(stride + (pair * TURN) / 2 + (side * TURN) / 4)) * 4;
      const knee: Vector = [side * (21 - pair * 4), mix(21 - pair * 3 + lift, 9, slump), pair * 7];
      const foot: Vector = [side * (26 - pair * 7), lift + (pair === 0 ? wreck * 20 : 0), pair * 10];
      rig.rod([side * 8, height - 3, pair * 4], knee, 1.5, CASTING);
      rig.ball(knee, 2.2, CHROME);
      rig.rod(knee, foot, 2.2, shell, 0.6);
    }
  }
}

function crawler(rig: Rig, body: Rig, height: number, open: number, pose: Pose): void {
  const { charge, strike, flinch, slump, shell } = pose;
  const eyes = charge + strike + flinch + slump > 0 ? eyeLight(pose, 2.4) : glowing(NIGHT_EYES, 1);
  legs(rig, height, pose);
  body.ball([0, 0, 0], [11, 7 + open * 5, 10], banded(0x757d88, 0x2a2d35, 1.3));
  if (open > 0) body.ball([0, -3, 8], [5.5, 5.5, 3], glowing(ORANGE, 3));
  body.ball([0, open * 8, 10], [8.5, 5, 4], TYRE);
  for (const side of SIDES) {
    const plate = body.move(side * (2 + open * 7), 5 + open * 6, -1).lean(-side * open * 0.55);
    plate.ball([side * 6, 1, 0], [10, 8, 13], shell);
    for (const spine of [0, 1, 2]) {
      plate.rod(
        [side * (2 + spine * 5), 7 - spine * spine, 3],
        [side * (3 + spine * 7), 14 - spine * 2.6, 1],
        1.8,
        CHROME,
        0.2,
      );
    }
    body
      .move(side * 4, open * 8 + 0.5, 14)
      .lean(-side * 0.35)
      .ball([0, 0, 0], [3, 1.9, 1.2], eyes);
    body.ball([side * 8, open * 8 + 2.4, 12.5], 1.2, eyes);
    body.rod([side * 5, open * 8 - 3, 12], [side * (2 + open * 8 - strike * 7), open * 6 - 10, 16], 1.8, CHROME, 0.3);
  }
}

function cat(rig: Rig, body: Rig, open: number, pose: Pose): void {
  const { stride, slump, shell } = pose;
  const head = body.move(0, open * 5, 8);
  body.ball([0, -3 - open * 4, 0], [11, 8 + open * 8, 10], shell);
  body.rod([9, -5, -4], [21, 2 + Math.sin(stride) * 4 - slump * 6, -2], 2.4, banded(WHITE, ORANGE, 2.5));
  head.ball([0, 0, 0], [10, 8, 7], shell);
  friendlyFace(head.move(0, -0.5, 6), 7.4, pose);
  for (const side of SIDES) {
    head.rod([side * 6, 5, 1], [side * 9, 12, 1], 3.4, enamel(PINK), 0.5);
    rig.ball([side * 8, 2.6 + Math.max(0, side * Math.cos(stride)) * 2.5, 10], [4, 2.8, 4], PLASTIC);
    if (open > 0) body.ball([side * 15, 4 + open * 6, 10], 3.6, PLASTIC);
  }
  nightcap(head.move(0, 7, 1), 6, pose);
  if (slump > 0.3) return;
  const carton = body
    .move(0, 10 + open * 13, 0)
    .lean(open * 0.3)
    .nod(-0.15);
  carton.box([0, 0, 0], [29, 12, 22], CARDBOARD);
  for (const side of SIDES)
    carton
      .move(side * 14, -6, 0)
      .lean(side * 0.5)
      .box([side * 3.5, 0, 0], [8, 1.2, 20], CARDBOARD);
}

function build(rig: Rig, pose: Pose): Point {
  const { kids, stride, charge, strike, flinch, slump, wreck } = pose;
  const open = Math.max(charge, strike, flinch * 0.5);
  const height = mix(13 + open * 12 + Math.cos(stride * 2) * 0.7, 7, slump);
  const body = rig.move(0, height, strike * 6).lean(Math.sin(stride) * 0.06 + flinch * 0.25 - wreck * 0.35);
  if (kids) cat(rig, body, open, pose);
  else crawler(rig, body, height, open, pose);
  return body.pixel([0, 6, 0]);
}

export const LURKER: Robot = { paintwork: 0x5b48a0, kidsPaintwork: 0xffd9a8, reach: 11, build };
