// What hangs overhead or lies underfoot, and the checkpoint's beacon.
import { range, TURN } from '../../../../lib/numbers.ts';
import { BRASS, type Colour, GREEN, LAMPLIGHT, PAPER, RED, RUST, STEEL } from '../paint/colours.ts';
import { type Rig, stage } from '../paint/rig.ts';
import { box, line, oval, path, rim } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { steps } from '../textures/parts.ts';
import { BRASSWORK, CASTING, CHROME, enamel, type FrameRequest, glowing, PLASTIC, SIDES, TYRE } from './materials.ts';

function lamp(sheet: Sheet): void {
  const rig = stage(sheet, 0);
  rig.drum(62.5, 64, 4, CASTING);
  rig.drum(57, 63, 0.9, TYRE);
  rig.drum(53, 59, 10, enamel(0x2f7a58), 2.5);
  rig.drum(52.6, 53, 9, glowing(0xffd98a));
  rig.ball([0, 52, 2], 3.2, glowing(LAMPLIGHT, 2.5));
}

function growLamp(sheet: Sheet): void {
  const rig = stage(sheet, 0);
  for (const side of SIDES) rig.rod([side * 12, 64, 0], [side * 12, 56, 0], 0.7, CHROME);
  rig.box([0, 55.5, 0], [38, 3.5, 10], CHROME);
  for (const end of SIDES) rig.rod([-17, 53, end * 3], [17, 53, end * 3], 1.3, glowing(end > 0 ? 0xffb8f6 : 0xd45cf0));
}

function stripLamp(sheet: Sheet): void {
  const rig = stage(sheet, 0);
  rig.box([0, 62.5, 0], [34, 3, 9], PLASTIC);
  for (const end of SIDES) rig.rod([-14, 60, end * 2.5], [14, 60, end * 2.5], 1.4, glowing(0xe4f6ff));
  for (const side of SIDES) rig.box([side * 15.5, 60, 0], [3, 4, 9], CHROME);
}

/** A coloured glass in a wire cage. */
function cagedLamp(sheet: Sheet, colour: Colour): void {
  const rig = stage(sheet, 0);
  rig.drum(61, 64, 6.5, CASTING);
  rig.ball([0, 58, 0], [4.6, 6, 4.6], glowing(colour, 2.6));
  for (const side of SIDES) rig.rod([side * 5, 61, 3], [side * 3, 52.5, 3], 0.6, TYRE);
  rig.drum(51.5, 52.5, 3.6, CASTING);
}

function chains(sheet: Sheet): void {
  const link = { colour: STEEL, level: 1, gloss: 0.6, mottle: 0.5 };
  for (const [x, bottom] of [
    [22.5, 18],
    [32.5, 6],
    [41.5, 12],
  ] as const) {
    for (const y of steps(0, bottom, 6)) {
      sheet.paint([rim(box(x - 2.5, y - 1, 5, 6, 2), 1.2), line(x, y + 3.5, x, y + 6.5, 1.2)], link);
    }
    sheet.paint(path(x, bottom, [0, 0, 0, 3, -3, 5, -3, 8, 0, 10, 3, 8, 3, 6], 2), { ...link, colour: BRASS });
  }
  sheet.paint(box(0, 0, 64, 30), { colour: RUST, cover: 0.4 });
}

function puddle(sheet: Sheet): void {
  const pools = [oval(30, 60.5, 17, 3), oval(41, 59, 11, 2.2), oval(54, 62, 3.5, 1.2)];
  sheet.paint(pools, { colour: 0x2c4a60, level: 0, glow: 1, mottle: 0.4 });
  sheet.paint([line(21, 59.5, 31, 59.5), line(28, 61.5, 40, 61.5), line(40, 58.5, 46, 58.5)], {
    colour: 0x9cc4dc,
    glow: 1,
    opacity: 0.7,
  });
}

function cog(rig: Rig, radius: number): void {
  for (const spoke of range(4)) rig.lean((spoke * TURN) / 8).box([0, 0, 0], [2, radius * 2 + 3.5, 2], BRASSWORK);
  rig.barrel(-1, 1.2, radius, BRASSWORK);
  rig.barrel(1, 1.5, radius * 0.4, TYRE);
}

function scrap(sheet: Sheet): void {
  const rig = stage(sheet, 10);
  rig
    .move(4, 2, -2)
    .lean(-0.2)
    .turn(0.5)
    .box([0, 0, 0], [18, 2, 12], { ...CASTING, colour: RUST });
  rig.rod([-20, 2, 4], [-3, 3, -5], 2, CHROME);
  cog(rig.move(-4, 4, 5).nod(-0.8), 4.5);
  cog(rig.move(15, 3, 7).nod(-0.7), 2.5);
  rig.ball([6, 1.3, 9], 1.4, CHROME);
}

function flag(sheet: Sheet, isFlying: boolean, phase: number): void {
  const cloth = isFlying ? { width: 18, dark: 0x1a9a4a, glow: 0.6 } : { width: 9, dark: 0x39404a, glow: 0.3 };
  for (const column of range(cloth.width)) {
    const wave = Math.sin(column / 2.4 - phase * TURN);
    const top = Math.round(isFlying ? 24 + wave * column * 0.1 : 38 + column * 0.9);
    for (const row of range(4)) {
      const colour = (Math.floor(column / 3) + row) % 2 ? cloth.dark : PAPER;
      sheet.paint(box(33 + column, top + row * 3, 1, 3), { colour, level: wave, glow: cloth.glow });
    }
  }
}

/** Once reached, it lights up and raises its flag. */
function beacon(sheet: Sheet, isOn: boolean, phase: number): void {
  const rig = stage(sheet, 8);
  rig.drum(0, 4, 10, CASTING, 8);
  rig.drum(4, 6, 7, isOn ? glowing(GREEN) : TYRE);
  rig.drum(6, 13, 6, PLASTIC, 2.5);
  rig.drum(13, 44, 1.4, CHROME);
  rig.drum(42, 45, 2, PLASTIC, 4);
  rig.ball([0, 49, 0], 5, isOn ? glowing(GREEN, 3) : { colour: 0x47665c, gloss: 1 });
  flag(sheet, isOn, phase);
}

export const FITTINGS = {
  lamp,
  'grow-lamp': growLamp,
  'strip-lamp': stripLamp,
  'blue-lamp': (sheet: Sheet) => cagedLamp(sheet, 0x4f9cff),
  'alarm-lamp': (sheet: Sheet) => cagedLamp(sheet, RED),
  chains,
  puddle,
  scrap,
  'beacon-off': (sheet: Sheet) => beacon(sheet, false, 0),
  'beacon-on': (sheet: Sheet, { frame, frames }: FrameRequest) => beacon(sheet, true, frame / frames),
};
