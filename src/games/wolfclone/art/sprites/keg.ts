// A barrel that the foundry has given legs and a fuse. For children it is a present that cannot wait to be opened.
import { mix, range, TURN } from '../../../../lib/numbers.ts';
import { BLACK, ORANGE, PINK, YELLOW } from '../paint/colours.ts';
import type { Rig } from '../paint/rig.ts';
import { disc, oval, type Point, polygon } from '../paint/shapes.ts';
import { flare, sparks } from './effects.ts';
import { CASTING, CHROME, enamel, glowing, matt, SIDES, TYRE } from './materials.ts';
import { eyeLight, friendlyFace, nightcap, type Pose, type Robot } from './robot.ts';
import { PARTY_PAPER } from './supplies.ts';

function legs(rig: Rig, hips: number, { action, kids, stride, charge, slump }: Pose): void {
  for (const side of SIDES) {
    const lift = action === 'walk' ? Math.max(0, Math.cos(stride + (side * TURN) / 4)) * 5 : 0;
    const x = side * (7 + charge * 4 + slump * 9);
    rig.rod([side * 5, hips + 1, 0], [x * 1.3, 7 + lift - slump * 3, 4], 2, CHROME);
    rig.ball([x * 1.3, 7 + lift - slump * 3, 4], 2.6, CASTING);
    rig.rod([x * 1.3, 7 + lift - slump * 3, 4], [x, 2 + lift, 2], 1.8, CHROME);
    rig.ball([x, 2.2 + lift, 5], [4.4, 2.4, 6.5], kids ? enamel(YELLOW) : CASTING);
  }
}

function shards(body: Rig, { shell }: Pose): void {
  body.drum(0, 7, 11, shell);
  body.drum(6, 7.3, 9.8, TYRE);
  for (const shard of range(7)) {
    const flap = body.turn(((shard + 0.5) * TURN) / 7).move(0, 6, 9);
    flap.nod(0.7).rod([0, 0, 0], [0, body.sheet.any(5, 11), 0], 3, shell, 0.3);
  }
}

function warningSign(body: Rig, radius: number): void {
  const [x, y] = body.pixel([0, 10, radius]);
  body.sheet.paint(polygon(x, y, 4.4, 4, TURN / 8), { colour: YELLOW, glow: 0.6 });
  body.sheet.paint([disc(x, y + 1.2, 2), oval(x + 0.4, y - 1, 2.8, 1, -1.3)], { colour: BLACK });
}

function build(rig: Rig, pose: Pose): Point {
  const { kids, stride, charge, strike, flinch, slump, wreck, shell, frame } = pose;
  const swell = charge + strike * 1.3;
  const radius = 11 + swell * 3;
  const hips = mix(12 - swell * 3, 0, slump);
  const body = rig.move(0, hips, 0).lean(Math.sin(stride) * 0.14 + flinch * 0.3);
  legs(rig, hips, pose);
  if (wreck > 0.3) {
    shards(body, pose);
    return body.pixel([0, 16, 0]);
  }
  const side = kids ? PARTY_PAPER : shell;
  body.drum(0, 28, 11, side);
  if (swell > 0) body.ball([0, 14, 0], [radius + 1.5, 15, radius], kids ? side : { colour: ORANGE, glow: 0.8 });
  for (const y of [0, 26.5]) body.drum(y, y + 2, 11.9, kids ? enamel(PINK) : CASTING);
  for (const way of SIDES) {
    const hand = [way * (17 + swell * 5), 12 + swell * 17 + way * Math.cos(stride) * 3 - slump * 8, 3] as const;
    body.rod([way * 10, 19, 0], hand, 1.3, CHROME);
    body.ball(hand, 2.6, kids ? enamel(YELLOW) : CASTING);
  }
  if (kids) {
    friendlyFace(body.move(0, 17, radius - 1), 8, pose);
    for (const way of slump < 0.6 ? SIDES : [])
      body.move(0, 28, 4).lean(way).ball([0, 5, 0], [3.2, 5.5, 2], enamel(YELLOW));
    nightcap(body.move(0, 29, 2), 9, pose);
    return body.pixel([0, 26, 0]);
  }
  body.box([0, 21.5, radius - 2], [15, 5.5, 5], TYRE);
  for (const way of SIDES)
    body
      .move(way * 3.8, 21.5, radius + 0.5)
      .lean(-way * 0.3)
      .box([0, 0, 0], [4.5, 2.4, 1], eyeLight(pose, 2));
  warningSign(body, radius);
  const tip = [3 - swell * 2, 38 - swell * 4, 2] as const;
  body.drum(28, 31, 3, CHROME);
  body.rod([0, 31, 0], tip, 0.9, matt(0xd8c9a0));
  body.ball(tip, 1.6, glowing(YELLOW, 1));
  flare(rig.sheet, body.pixel(tip), 3.5 + swell * 4, ORANGE, 4, frame * 0.5);
  sparks(rig.sheet, body.pixel(tip), 3, 6 + swell * 4, 5);
  return body.pixel([0, 14, 0]);
}

export const KEG: Robot = { paintwork: 0xc92c22, kidsPaintwork: 0x4fe3f2, reach: 11, build };
