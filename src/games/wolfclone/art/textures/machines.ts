// Walls that move. Each animation's last frame leads into its first.
import { TURN } from '../../../../lib/numbers.ts';
import {
  BLACK,
  BRASS,
  CYAN,
  GREEN,
  IRON,
  ORANGE,
  RED,
  RUBBER,
  RUST,
  STEEL,
  shade,
  VIOLET,
  WHITE,
  YELLOW,
} from '../paint/colours.ts';
import { box, disc, line, oval, polar, rim, type Shape, within } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { panelling } from './core.ts';
import { firebrick } from './foundry.ts';
import {
  band,
  EVERYWHERE,
  gauge,
  grime,
  hazard,
  lit,
  metal,
  pipe,
  plate,
  post,
  rivets,
  screen,
  slats,
  steps,
  writing,
} from './parts.ts';

const BLADES = 5;
const CASING = 0x66798a;

/** A wall in two parts, so that what stands still is painted only once. */
export interface Machine {
  still(sheet: Sheet): void;
  /** `phase` runs from 0 towards 1. */
  moving(sheet: Sheet, phase: number): void;
}

export function fanHousing(sheet: Sheet, y: number, radius: number): void {
  metal(sheet, disc(32, y, radius + 3), STEEL, 6, 2);
  sheet.cut(disc(32, y, radius));
  metal(sheet, [box(32 - radius, y - 1, 2 * radius, 2), box(31, y - radius, 2, 2 * radius)], RUBBER, 0);
}

export function fanBlades(sheet: Sheet, y: number, radius: number, phase: number): void {
  for (let blade = 0; blade < BLADES; blade++) {
    const angle = ((blade + phase) * TURN) / BLADES;
    const shape = oval(...polar(32, y, radius * 0.54, angle), radius * 0.44, radius * 0.21, angle + 0.35);
    const shadedHalf = within(shape, disc(...polar(32, y, radius * 0.75, angle + 0.62), radius * 0.45));
    sheet.paint(shape, { colour: 0xb4bcc2, level: 3, bevel: 2, gloss: 0.5, mottle: 0 });
    sheet.paint(shadedHalf, { colour: IRON, opacity: 0.6, soft: 3, mottle: 0 });
  }
  metal(sheet, disc(32, y, radius * 0.24), ORANGE, 8, 5);
}

const fan: Machine = {
  still(sheet): void {
    sheet.paint(EVERYWHERE, { colour: RUBBER, level: 0 });
    plate(sheet, 0, 0, 64, 58, CASING);
    hazard(sheet, band(58, 6));
    grime(sheet, RUST, 0.4);
    fanHousing(sheet, 30, 25);
  },
  moving: (sheet, phase) => fanBlades(sheet, 30, 25, phase),
};

const controlDesk: Machine = {
  still(sheet): void {
    sheet.paint(EVERYWHERE, { colour: RUBBER, level: 0 });
    plate(sheet, 0, 0, 64, 44, 0x7f8894);
    plate(sheet, 0, 50, 64, 14, IRON);
    slats(sheet, 10, 53, 44, 9, IRON);
    screen(sheet, 7, 8, 26, 26, GREEN);
    screen(sheet, 39, 8, 18, 14, ORANGE);
    sheet.paint([rim(disc(20, 21, 11.5), 1), rim(disc(20, 21, 6), 1)], { colour: GREEN, glow: 1, opacity: 0.4 });
    writing(sheet, 39, 34, 18, 2, { colour: RUBBER });
    metal(sheet, band(40, 10), 0x59616d, 6, 2);
    for (const y of [42, 45]) {
      metal(
        sheet,
        steps(6, 48, 4).map((x) => box(x, y, 3, 2)),
        0xd6d2c2,
        7,
      );
    }
    pipe(sheet, disc(56, 45, 3), 12, RED);
    grime(sheet, BLACK, 0.15);
  },
  moving(sheet, phase): void {
    for (const lag of steps(0, 1, 0.125)) {
      const sweep = line(20, 21, ...polar(20, 21, 11, phase * TURN - lag), 1.4);
      sheet.paint(sweep, { colour: GREEN, glow: 1, opacity: (1 - lag) ** 2 });
    }
    lit(sheet, disc(25, 16, 1), GREEN, 1);
    for (const x of steps(41, 56, 3)) {
      const height = Math.round(6 + 4 * Math.sin(phase * TURN + x));
      sheet.paint(box(x, 20 - height, 2, height), { colour: ORANGE, glow: 1 });
    }
    sheet.paint(
      steps(40, 56, 4).map((x) => box(x, 27, 3, 3)),
      { colour: RUBBER },
    );
    lit(sheet, box(40 + 4 * Math.floor(phase * 4), 27, 3, 3), CYAN, 1);
  },
};

const TANK_GLASS = box(11, 10, 42, 42, 4);

const tank: Machine = {
  still(sheet): void {
    sheet.paint(EVERYWHERE, { colour: 0x39474b, level: 0 });
    pipe(sheet, [post(2, 5), post(57, 5)], 5, STEEL);
    sheet.paint(TANK_GLASS, { colour: 0x0d5a45, level: 4, glow: 1 });
    sheet.paint(TANK_GLASS, { colour: 0x3fd98a, soft: 20, glow: 1 });
    for (const top of [1, 51]) plate(sheet, 8, top, 48, 11, 0xb4c0c2, 7);
    hazard(sheet, box(14, 54, 36, 5));
    gauge(sheet, 32, 6, 5, -1);
  },
  moving(sheet, phase): void {
    const top = 26 + Math.sin(phase * TURN) * 1.5;
    for (const x of steps(26, 40, 3)) {
      const trail = steps(0, 17, 1.5).map((drop) =>
        disc(x + Math.sin(drop / 3 - phase * TURN + x) * 1.5, top + drop, 0.9),
      );
      sheet.paint(trail, { colour: 0x8a3a8c, glow: 1, mottle: 0 });
    }
    sheet.paint(within(oval(32, top, 10, 9), band(0, top + 2)), {
      colour: 0xc765c2,
      rise: 5,
      bevel: 7,
      gloss: 1,
      glow: 0.4,
    });
    for (const x of [16, 20, 44, 48]) {
      for (const y of steps((x * 7) % 20, 40, 20)) {
        const bubble = rim(disc(x, 51 - ((y + phase * 20) % 40), x % 8 ? 1.3 : 2), 1);
        sheet.paint(within(bubble, box(11, 12, 42, 39)), { colour: 0xd5ffe6, glow: 1 });
      }
    }
    sheet.paint(box(15, 14, 3, 35, 1), { colour: WHITE, opacity: 0.3, glow: 1 });
  },
};

const HEARTH = within(box(12, 16, 40, 46, 18), band(0, 51));

/** A tongue of flame standing on the hearth. */
function tongue(x: number, height: number, width: number, sway: number): Shape {
  return within(oval(x, 51, height, width, TURN / 4 + sway), HEARTH);
}

const furnace: Machine = {
  still(sheet): void {
    firebrick(sheet);
    sheet.paint(disc(32, 34, 31), { colour: ORANGE, soft: 16, opacity: 0.3, glow: 0.5 });
    metal(sheet, within(box(7, 11, 50, 60, 22), band(0, 57)), 0x4c4441, 4, 2);
    rivets(sheet, [9.5, 54.5], steps(32, 56, 7), BRASS);
    sheet.paint(HEARTH, { colour: 0x4a1208, level: 0, glow: 1, mottle: 0.8 });
  },
  moving(sheet, phase): void {
    for (const [layer, colour] of [0xc92a0c, 0xff7a14, YELLOW, 0xfff6c8].entries()) {
      for (const x of steps(16, 50, 6.4)) {
        const beat = phase * TURN + x * 2.1;
        const height = (27 + 6 * Math.sin(beat)) * (1 - layer * 0.23);
        sheet.paint(tongue(x, height, 5.5 - layer * 0.7, 0.12 * Math.cos(beat)), { colour, glow: 1, soft: 2 });
      }
    }
    sheet.paint(
      steps(14, 52, 5).map((x) => disc(x, 50, 2.6)),
      { colour: 0x3a1610, level: 3, bevel: 2 },
    );
    metal(
      sheet,
      steps(19, 46, 8).map((x) => box(x, 38, 2, 14)),
      RUBBER,
      4,
    );
    metal(sheet, box(11, 42, 42, 2), RUBBER, 5);
  },
};

const reactor: Machine = {
  still(sheet): void {
    panelling(sheet);
    pipe(sheet, post(26, 12), 12, IRON);
    metal(sheet, disc(32, 30, 26), 0x777ea8, 9, 4);
    sheet.paint(disc(32, 30, 21), { colour: 0x1a0c30, level: 6 });
    sheet.paint(disc(32, 30, 21), { colour: shade(VIOLET, 0.7), soft: 18, glow: 1 });
  },
  moving(sheet, phase): void {
    for (const spoke of steps(0, 6, 1)) {
      const outer = ((spoke + phase) * TURN) / 6;
      const inner = ((spoke - phase) * TURN) / 6;
      lit(sheet, oval(...polar(32, 30, 17, outer), 5, 1.5, outer + TURN / 4), CYAN, 1);
      sheet.paint(line(...polar(32, 30, 7, inner), ...polar(32, 30, 12, inner + 0.4), 1.5), {
        colour: 0xf0c4ff,
        glow: 1,
      });
    }
    lit(sheet, disc(32, 30, 5 + Math.sin(phase * TURN) * 0.7), 0xe98cff, 4);
  },
};

export const MACHINES = { fan, console: controlDesk, tank, furnace, reactor };
