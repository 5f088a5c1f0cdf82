import { BLACK, BRASS, IRON, ORANGE, RED, RUBBER, RUST, STEEL, shade } from '../paint/colours.ts';
import { CLOUDS, DRIPS, GRIT } from '../paint/noise.ts';
import { box, disc, line, oval, path, rim } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import {
  backdrop,
  band,
  crack,
  downFrom,
  EVERYWHERE,
  gauge,
  grime,
  hazard,
  lit,
  masonry,
  metal,
  pipe,
  plate,
  post,
  rivets,
  stain,
  steps,
} from './parts.ts';
import { markedWalls } from './signs.ts';

const SOOT = 0x181210;
const CAST_IRON = 0x68615e;
const EMBER = 0xff6a14;

export const firebrick = backdrop('foundry', (sheet) => {
  const finish = { level: 1.1, bevel: 1.4, rough: 0.8, mottle: 0.35 };
  const colours = [0xbd5c38, 0xa84e32, 0xc97242, 0x8f4630];
  masonry(sheet, { width: 16, height: 8, stagger: 8, corner: 1, colours, mortar: 0x42342e, finish });
  stain(sheet, SOOT, 0.3);
  metal(sheet, [band(0, 7), band(58, 6)], CAST_IRON, 3);
  rivets(sheet, steps(4, 64, 8), [3, 61], 0x7d7470);
  grime(sheet, SOOT, 0.3);
  // The light of the melt, thrown up from the floor.
  sheet.paint(downFrom(40), { colour: EMBER, soft: 26, opacity: 0.2, glow: 1 });
});

function wear(sheet: Sheet): void {
  sheet.paint(oval(32, 32, 24, 17, 1.3), { colour: SOOT, soft: 12, opacity: 0.8, mottle: 0.8 });
  crack(sheet, 22, 10, 6);
  for (const seam of path(32, 14, [2, 0, -2, 9, 4, 10, 3, 18, -5, 25, -1, 34], 1.4)) lit(sheet, seam, EMBER);
}

function plates(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: SOOT, level: 0 });
  for (const top of [0, 32]) plate(sheet, 0, top, 64, 31, 0x8a817a, 1.5);
  metal(sheet, [line(6, 4, 58, 52, 6), line(58, 4, 6, 52, 6)], CAST_IRON, 3.5);
  plate(sheet, 24, 20, 16, 16, 0x7a706a, 5);
  metal(sheet, [post(0, 6), post(58, 6)], CAST_IRON, 5);
  rivets(sheet, [3, 61], steps(4, 56, 8));
  sheet.paint(EVERYWHERE, { colour: RUST, grain: CLOUDS, cover: 0.5, opacity: 0.65, mottle: 0.6 });
  metal(sheet, band(56, 8), IRON, 6);
  hazard(sheet, band(57, 6));
  grime(sheet, SOOT, 0.3);
}

function pipes(sheet: Sheet): void {
  firebrick(sheet);
  pipe(sheet, post(5, 18), 18, 0x77706b);
  pipe(sheet, post(50, 8), 8, 0xb8693a);
  pipe(sheet, path(32, 0, [0, 3, 0, 36, 4, 41, 6, 46, 6, 61], 6), 6, BRASS);
  for (const y of [9, 50]) {
    sheet.paint([box(3, y, 22, 4), box(48, y + 3, 12, 3)], { colour: CAST_IRON, rise: 2, gloss: 0.4 });
  }
  sheet.paint(post(5, 18), { colour: RUST, grain: DRIPS, cover: 0.45, opacity: 0.7 });
  sheet.paint(box(9, 20, 10, 24, 5), { colour: RUBBER, rise: 1 });
  lit(sheet, box(11, 22, 6, 20, 3), EMBER, 4);
  gauge(sheet, 33, 24, 7, -0.7);
}

function ingots(sheet: Sheet): void {
  firebrick(sheet);
  for (const [row, top] of steps(20, 58, 7).entries()) {
    for (const left of steps(4 + (row % 2) * 7, 50, 14)) {
      const colour = shade(row < 3 ? 0xd98a48 : 0xa9adb3, sheet.any(0.8, 1.1));
      sheet.paint(box(left, top, 13.5, 6.5, 1), { colour, level: 6, bevel: 2, gloss: 0.8, mottle: 0.2 });
      sheet.paint(box(left + 4, top + 3, 5, 1), { colour: shade(colour, 0.6) });
    }
  }
  for (const left of [11, 25]) {
    sheet.paint(box(left, 13, 13, 6, 1), { colour: RED, level: 6 });
    lit(sheet, box(left + 1, 14, 11, 4, 1), ORANGE, 4);
  }
  metal(sheet, [post(0, 3), post(61, 3), band(61, 3)], IRON, 8);
}

function ironFloor(sheet: Sheet): void {
  masonry(sheet, {
    width: 32,
    height: 32,
    colours: [0x5c5c60, 0x535459],
    mortar: SOOT,
    finish: { mottle: 0.2, rough: 0.25 },
  });
  rivets(sheet, [4, 27, 36, 59], [4, 27, 36, 59], 0x776e68);
  stain(sheet, RUST, 0.2);
  sheet.paint(EVERYWHERE, { colour: SOOT, grain: GRIT, cover: 0.12, opacity: 0.4 });
}

function grate(sheet: Sheet): void {
  // Dim, or it would be taken for slag.
  sheet.paint(EVERYWHERE, { colour: 0x4d180c, level: 0, glow: 1, grain: CLOUDS, mottle: 1.4 });
  const bars = [...steps(2, 64, 8).map((x) => post(x, 4)), ...steps(14, 64, 16).map((y) => band(y, 4))];
  metal(sheet, [...bars, rim(box(0, 0, 64, 64), 5)], 0x55545a, 2);
}

function ceiling(sheet: Sheet): void {
  masonry(sheet, { width: 16, height: 8, stagger: 8, colours: [0x38302f, 0x302a2b], mortar: BLACK });
  metal(sheet, [post(26, 12), band(29, 6)], 0x48423f, 4);
  rivets(sheet, [29, 35], steps(4, 64, 8), shade(STEEL, 0.6));
  sheet.paint(disc(32, 32, 30), { colour: EMBER, soft: 30, opacity: 0.08 });
  stain(sheet, SOOT, 0.4);
}

export const FOUNDRY = {
  ...markedWalls('foundry', { wall: firebrick, wear, board: 0x2e2a29, lettering: { colour: 0xffa53a, glow: 0.7 } }),
  'foundry-plates': plates,
  'foundry-pipes': pipes,
  'foundry-ingots': ingots,
  'foundry-floor': ironFloor,
  'foundry-floor-2': grate,
  'foundry-ceiling': ceiling,
};
