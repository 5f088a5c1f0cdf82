// Floors that hurt. Both shine, as no safe floor does.
import { TURN } from '../../../../lib/numbers.ts';
import { YELLOW } from '../paint/colours.ts';
import { CLOUDS } from '../paint/noise.ts';
import { disc, oval, polygon, rim } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { EVERYWHERE, steps } from './parts.ts';

function slag(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: 0xf2590f, level: 0, glow: 1, mottle: 0.4 });
  sheet.paint(EVERYWHERE, { colour: YELLOW, glow: 1, grain: CLOUDS, cover: 0.52 });
  for (const y of steps(0, 64, 16)) {
    for (const x of steps((y / 2) % 16, 64, 16)) {
      const crust = polygon(x + sheet.any(-3, 3), y + sheet.any(-3, 3), sheet.any(3.5, 7), 5, sheet.any(0, TURN));
      sheet.paint(crust, { colour: 0xb82a0a, glow: 1 });
      sheet.paint(crust, { colour: 0x3d1c16, level: 1, soft: 3, rough: 1.5, mottle: 0.7 });
    }
  }
}

function acid(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: 0x4fbf14, level: 0, glow: 1, grain: CLOUDS, mottle: 0.7 });
  sheet.paint(EVERYWHERE, { colour: 0xc4f52a, glow: 1, grain: CLOUDS, cover: 0.42, opacity: 0.8 });
  for (const index of steps(0, 11, 1)) {
    const x = index * 23.3;
    const y = index * 5.8;
    const radius = sheet.any(2, 5);
    sheet.paint(disc(x, y, radius + 1), { colour: 0x237a12, glow: 1, soft: 2 });
    sheet.paint(rim(disc(x, y, radius), 1), { colour: 0xe6ff7a, glow: 1 });
    sheet.paint(oval(x - radius / 3, y - radius / 3, radius / 3, radius / 4), { colour: 0xfaffd8, glow: 1 });
  }
}

export const SPILLS = { slag, acid };
