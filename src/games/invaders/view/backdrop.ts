import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { between, fraction, seededChance } from '../../../lib/chance.ts';
import type { Box } from '../../../lib/geometry.ts';
import { TURN } from '../../../lib/numbers.ts';
import type { WorkTime } from '../rules/calendar.ts';
import { FIELD, GROUND } from '../rules/field.ts';
import { block, box, downwards, glow, oval, placed, repeated, SOOT, solid, sprite } from './paint.ts';
import type { Palette } from './palette.ts';
import { paintOutside } from './skies.ts';
import { BEIGE, SLATE, type Tones } from './tones.ts';

const DESK_EDGE = 12;
const SLAT = 7;
const FRAME: Tones = ['#77709c', '#4c4670', '#2c2848'];
const WOOD: Tones = ['#8a5632', '#4a2a1a', '#2e1812'];
/** The top of the cupboards either side of the window. */
export const SHELF = 298;
/** The wall clock's hour in each wave of a day. */
const HOURS = [9, 11, 14, 17];

/** Where the screen is wider than the field, the window ends with the field, so that the limits of play show. */
function paintWall(context: Context2D, { x, y, width }: Box, time: WorkTime | null): void {
  if (x > -4) return;
  const height = GROUND - y;
  const wall = `M${x} ${y}H0v${height}H${x}zM${FIELD.width} ${y}H${x + width}v${height}H${FIELD.width}z`;
  fillPath(context, wall, downwards(context, 0, GROUND, ['#14122b', '#27223f']));
  context.save();
  context.clip(new Path2D(wall));
  strokePath(
    context,
    repeated(Math.ceil(width / 16), (stripe) => `M${x + 16 * stripe} ${y}v${height}`),
    'rgb(255 255 255 / 0.025)',
    6,
  );
  glow(context, -62, SHELF - 40, 110, '255 190 110', 0.2);
  block(context, WOOD, x - 4, SHELF, width + 8, GROUND - SHELF + 4);
  context.restore();
  for (const left of [-6, FIELD.width]) block(context, FRAME, left, y - 4, 6, height + 6);
  placed(context, FIELD.width + 58, 104, 0, 1, () => {
    solid(context, oval(0, 0, 22), SLATE, 30);
    solid(context, oval(0, 0, 18.5), BEIGE, 24);
    for (let hour = 0; hour < 12; hour++)
      placed(context, 0, 0, (hour * TURN) / 12, 1, () => strokePath(context, 'M0-16v2', SOOT, 1));
    strokePath(context, 'M0 2v-14', SOOT, 1.3);
    context.rotate(((time ? (HOURS[time.hour] ?? 0) : 10) * TURN) / 12);
    strokePath(context, 'M0 2v-11', SOOT, 2);
  });
}

/** Drawn down as far as the field, it gives the status line a dark ground under any sky. */
function paintBlind(context: Context2D, { y }: Box): void {
  for (let top = -SLAT; top > y - SLAT; top -= SLAT) {
    fillPath(
      context,
      box(-6, top, FIELD.width + 12, SLAT + 0.5),
      downwards(context, top, top + SLAT, ['#121028', '#252142']),
    );
  }
  if (y < -SLAT) block(context, FRAME, -6, -1, FIELD.width + 12, 3.5);
}

function paintDesk(context: Context2D, { x, y, width, height }: Box, palette: Palette): void {
  const chance = seededChance('desk');
  const bottom = Math.max(y + height, FIELD.height + 90);
  const band = (top: number, end: number): string => `M${x} ${top}h${width}V${end}H${x}z`;
  const wood = palette === 'mono' ? ['#303030', '#000'] : ['#5a3320', '#7a4a2a', '#4a2a1c'];
  fillPath(context, band(GROUND, bottom), downwards(context, GROUND, bottom, wood));
  for (let level = GROUND + DESK_EDGE; level < bottom; level += between(chance, 1.2, 4.5)) {
    const bend = (): number => level + between(chance, -4, 4);
    const grain = `M${x} ${level}C${x + width / 3} ${bend()} ${x + (2 * width) / 3} ${bend()} ${x + width} ${level}`;
    strokePath(
      context,
      grain,
      fraction(chance) < 0.6 ? 'rgb(16 6 2 / 0.18)' : 'rgb(255 180 120 / 0.07)',
      between(chance, 0.3, 1),
    );
  }
  // The light from the window, and the ring of an old mug.
  const light = `M10 ${GROUND}h220l34 86H-24z`;
  fillPath(
    context,
    light,
    downwards(context, GROUND, GROUND + 86, ['rgb(255 220 180 / 0.14)', 'rgb(255 220 180 / 0)']),
  );
  strokePath(context, oval(214, 421, 10, 4.5), 'rgb(30 12 4 / 0.35)', 1.3);
  fillPath(context, band(GROUND, GROUND + DESK_EDGE + 4), 'rgb(10 4 2 / 0.25)');
  fillPath(
    context,
    band(GROUND, GROUND + DESK_EDGE),
    downwards(context, GROUND, GROUND + DESK_EDGE, ['#57301d', '#2e1812']),
  );
  fillPath(context, band(GROUND, GROUND + 1.4), '#f0b57a');
}

/** A picture of the whole canvas, which `screen` gives in field units. */
export function wholeScreen(screen: Box, paint: Sprite['paint']): Sprite {
  return sprite(screen.width, screen.height, (context) => {
    context.translate(-screen.x - screen.width / 2, -screen.y - screen.height / 2);
    paint(context);
  });
}

/** A desk before a window, at a time of the working week or in Classic's night. */
export function backdropFor(screen: Box, time: WorkTime | null, palette: Palette): Sprite {
  return wholeScreen(screen, (context) => {
    paintOutside(context, screen, time, palette);
    paintBlind(context, screen);
    paintWall(context, screen, time);
    paintDesk(context, screen, palette);
  });
}
