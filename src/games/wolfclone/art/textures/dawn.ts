// Out of doors at sunrise. The walls are the distance: their horizon lies at eye level, and so does not move, and
// they begin and end in the plain colours of the sky and the meadow.
import { range, TURN } from '../../../../lib/numbers.ts';
import { blend, type Colour, cycle, PAPER, PINK, YELLOW } from '../paint/colours.ts';
import { CLOUDS, GRIT } from '../paint/noise.ts';
import { box, disc, line, oval } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { EVERYWHERE } from './parts.ts';

const HORIZON = 32;
const ZENITH = 0x86b4ea;
const SKY = [ZENITH, 0xa9bbe8, 0xe3b7cc, 0xffb98e, 0xffdf96];
const MEADOW = 0x6f9c44;
const FAR_MEADOW = 0xb9b466;
const SHINING = { glow: 1, mottle: 0 };

function skyAt(y: number): Colour {
  const place = (y / HORIZON) * (SKY.length - 1);
  return blend(cycle(SKY, place), cycle(SKY, place + 1), place % 1);
}

function sky(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { ...SHINING, colour: ZENITH, level: 0 });
}

function glow(sheet: Sheet): void {
  sky(sheet);
  for (const y of range(HORIZON)) sheet.paint(box(0, y, 64, 1), { ...SHINING, colour: skyAt(y) });
}

function land(sheet: Sheet): void {
  for (const x of range(64)) {
    const angle = (x / 64) * TURN;
    const far = HORIZON - 3 - Math.cos(angle) * 1.6 - Math.sin(angle * 2) * 0.7;
    sheet.paint(box(x, far, 1, 8), { ...SHINING, colour: 0xb98fa0 });
    sheet.paint(box(x, HORIZON - 0.8 + Math.sin(angle + 1) * 0.9, 1, 8), { ...SHINING, colour: 0x8b8a72 });
  }
  for (const y of range(HORIZON - 1)) {
    const colour = blend(FAR_MEADOW, MEADOW, Math.min(1, y / 14));
    sheet.paint(box(0, HORIZON + 1 + y, 64, 1), { ...SHINING, colour, mottle: y / 200, grain: GRIT });
  }
}

function horizon(sheet: Sheet): void {
  glow(sheet);
  land(sheet);
}

function sun(sheet: Sheet): void {
  glow(sheet);
  sheet.paint(disc(32, 26, 25), { ...SHINING, colour: 0xffe9a8, soft: 22, opacity: 0.9 });
  sheet.paint(disc(32, 24, 12.5), { ...SHINING, colour: 0xffd24a, soft: 2 });
  sheet.paint(disc(32, 24, 11), { ...SHINING, colour: 0xfffdf0, soft: 3 });
  land(sheet);
  sheet.paint(oval(32, 38, 22, 6), { ...SHINING, colour: 0xf2dc7c, soft: 7, opacity: 0.8 });
}

function grass(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: MEADOW, level: 0, glow: 1, grain: CLOUDS, mottle: 0.2 });
  for (const tuft of range(90)) {
    const x = sheet.any(0, 64);
    const y = sheet.any(0, 64);
    sheet.paint(line(x, y, x + sheet.any(-1, 1), y - 3), { ...SHINING, colour: tuft % 2 ? 0x94b850 : 0x58863c });
  }
  for (const flower of range(6)) {
    const colour = cycle([PAPER, YELLOW, PINK], flower);
    sheet.paint(disc(sheet.any(0, 64), sheet.any(0, 64), 1.1), { ...SHINING, colour });
  }
}

function gravel(sheet: Sheet, colour: Colour): void {
  sheet.paint(EVERYWHERE, { colour, level: 0, glow: 0.8, grain: GRIT, mottle: 0.18 });
  for (const stone of range(26)) {
    const pebble = oval(sheet.any(0, 64), sheet.any(0, 64), sheet.any(1.2, 2.6), 1.3, stone);
    sheet.paint(pebble, { colour: blend(colour, PAPER, 0.3), level: 1, glow: 0.5 });
  }
}

export const DAWN = {
  'dawn-horizon': horizon,
  'dawn-sun': sun,
  'dawn-grass': grass,
  'dawn-path': (sheet: Sheet) => gravel(sheet, 0xcfa877),
  'dawn-exit': (sheet: Sheet) => gravel(sheet, 0xf0cf86),
  'dawn-sky': sky,
};
