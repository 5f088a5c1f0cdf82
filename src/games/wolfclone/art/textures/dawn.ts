// Out of doors at sunrise. The sky's frames join into a panorama, which is also what a wall of horizon shows.
import { range, TURN } from '../../../../lib/numbers.ts';
import { SKY_HORIZON } from '../../../../raycaster/scene.ts';
import { PICTURE_SIZE, TEXTURES } from '../catalogue.ts';
import { blend, type Colour, cycle, PAPER, PINK, YELLOW } from '../paint/colours.ts';
import { CLOUDS, GRIT, sample } from '../paint/noise.ts';
import { disc, length, line, oval, unit } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import type { Machine } from './machines.ts';
import { EVERYWHERE } from './parts.ts';

const PANORAMA = TEXTURES['dawn-sky'].frames * PICTURE_SIZE;
/** A little to the right of the map's north, where the last gate faces. */
const SUN = { x: PANORAMA * 0.765, y: SKY_HORIZON - 11, radius: 7.5 };
const ZENITH = 0x6f9fe0;
/** From the zenith down. */
const SKY = { sunward: [ZENITH, 0xa5b4e4, 0xf0b9b4, 0xffa868, 0xffd27a], away: [ZENITH, 0x8aa6de, 0xb0aadc, 0xe0b4cc] };
const RIDGES = [
  { colour: 0xa98aac, height: 7, waves: 11 },
  { colour: 0x77799a, height: 3.5, waves: 17 },
  { colour: 0x4c6c54, height: 0.5, waves: 29 },
];
const MEADOW = 0x6f9c44;
const FAR_MEADOW = 0xa9b45c;
const SHINING = { glow: 1, mottle: 0 };

function along(colours: Colour[], share: number): Colour {
  const place = unit(share) * (colours.length - 1);
  return blend(cycle(colours, place), cycle(colours, place + 1), place % 1);
}

function skyAt(x: number, y: number, sunward: number): Colour {
  const down = y / SKY_HORIZON;
  const fromSun = length(x - SUN.x, y - SUN.y);
  const clear = blend(along(SKY.away, down), along(SKY.sunward, down), sunward);
  const billow = sample(CLOUDS(), Math.floor(x / 3), y * 2) + Math.sin((x / PANORAMA) * TURN * 5 + y / 5) * 0.1;
  const cloud = unit((billow - 0.6) * 6) * unit(Math.sin(down * Math.PI) * 2 - 0.4);
  const clouded = blend(clear, blend(0xf4d4e0, 0xfff0c0, sunward), cloud * 0.8);
  const lit = blend(clouded, 0xffe9a0, unit(1 - fromSun / SUN.y) ** 2 * 1.3);
  return blend(lit, 0xfffef2, unit(SUN.radius - fromSun));
}

function panoramaAt(x: number, y: number): Colour {
  const angle = (x / PANORAMA) * TURN;
  const sunward = (0.5 + Math.cos(angle - (SUN.x / PANORAMA) * TURN) / 2) ** 2;
  if (y > SKY_HORIZON + 1) return blend(FAR_MEADOW, MEADOW, unit((y - SKY_HORIZON) / 8 + sample(GRIT(), x, y) / 8));
  const ridge = RIDGES.findLast(
    ({ height, waves }) =>
      SKY_HORIZON - y < height + Math.sin(angle * waves) * 1.6 + Math.sin(angle * (waves * 2 + 3)) * 0.8,
  );
  if (!ridge) return skyAt(x, y, sunward);
  return blend(ridge.colour, 0xffc070, unit(1 - Math.abs(x - SUN.x) / 50) ** 2 * 0.55);
}

/** One picture's width of the panorama, from this column on. */
function view(sheet: Sheet, left: number): void {
  sheet.paint(EVERYWHERE, { ...SHINING, colour: ZENITH, level: 0 });
  for (let y = 0; y < PICTURE_SIZE; y++) {
    for (let x = 0; x < PICTURE_SIZE; x++) sheet.colour(sheet.indexOf(x, y), panoramaAt(left + x, y), 1);
  }
}

const PANORAMA_FRAMES: Machine = { still: () => {}, moving: (sheet, share) => view(sheet, share * PANORAMA) };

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
  'dawn-horizon': (sheet: Sheet) => view(sheet, Math.round(SUN.x) - PICTURE_SIZE / 2),
  'dawn-grass': grass,
  'dawn-path': (sheet: Sheet) => gravel(sheet, 0xcfa877),
  'dawn-exit': (sheet: Sheet) => gravel(sheet, 0xf0cf86),
  'dawn-sky': PANORAMA_FRAMES,
};
