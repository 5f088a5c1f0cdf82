// The view from the window. All in it is large, soft or dim, so that nothing is taken for a bomb.
import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite, SpriteCache } from '../../../engine/sprites.ts';
import { between, type Chance, fraction, seededChance } from '../../../lib/chance.ts';
import type { Box } from '../../../lib/geometry.ts';
import { at, range } from '../../../lib/numbers.ts';
import { WAVES_A_DAY, type WorkTime } from '../rules/calendar.ts';
import { FIELD, GROUND } from '../rules/field.ts';
import { downwards, glow, oval, repeated, sprite } from './paint.ts';
import type { Palette } from './palette.ts';

interface Weather {
  /** The sky from its top to the horizon, in a day's first wave and in its last. */
  early: string;
  late: string;
  /** Where the sun or moon is then. */
  path?: readonly [x: number, y: number, lateX: number, lateY: number];
  /** Red, green and blue. */
  cloud: string;
  /** Units a second. */
  wind: number;
  rains?: boolean;
  isNight?: boolean;
}

const NIGHT = '#080820 #110f30 #1c1542 #38205a';
const WEATHER: readonly Weather[] = [
  {
    early: '#1a2258 #43407f #a5608a #ffb27a',
    late: '#12285c #23457f #4f80b4 #e0c2a4',
    path: [52, 284, 186, 212],
    cloud: '255 205 205',
    wind: 2,
  },
  {
    early: '#22363f #33525c #4a7076 #7f9f98',
    late: '#0f1a28 #1a2f42 #27485a #456c78',
    cloud: '150 180 190',
    wind: 5,
    rains: true,
  },
  {
    early: '#08235e #0e3f8a #2578c0 #8fd0e0',
    late: '#14245a #353f7c #a87868 #ffc860',
    path: [196, 208, 50, 262],
    cloud: '255 255 255',
    wind: 3,
  },
  {
    early: '#231d38 #3b3252 #5c5560 #a39a62',
    late: '#240c2c #5a1638 #a83030 #ff8a30',
    path: [150, 250, 120, 290],
    cloud: '22 12 36',
    wind: 15,
  },
  {
    early: '#150f48 #391a70 #86287f #f0608a',
    late: '#04051a #0b0d34 #1c1658 #5a2280',
    path: [44, 236, 192, 200],
    cloud: '190 140 255',
    wind: 1.5,
    isNight: true,
  },
];
const CLASSIC: Weather = {
  early: NIGHT,
  late: NIGHT,
  path: [200, 215, 200, 215],
  cloud: '150 150 255',
  wind: 1,
  isNight: true,
};
/** Black and white has no room for a bright sky behind the invaders, and draws the view in dotted lines instead. */
export const DIMMING: Record<Palette, number> = { colour: 0, greys: 0.3, mono: 0.72 };
const MONO_LINE = '#8c8c8c';

/** Null is Classic's night. */
function weatherOf(time: WorkTime | null): Weather {
  return time ? at(WEATHER, time.day) : CLASSIC;
}

function paintStars(context: Context2D, { y }: Box, chance: Chance): void {
  for (const _ of range(110)) {
    const star = oval(between(chance, 0, FIELD.width), between(chance, y, 280), 0.2 + 0.4 * fraction(chance) ** 3);
    fillPath(context, star, `rgb(215 220 255 / ${between(chance, 0.25, 0.8)})`);
  }
}

/** Returns the outline of its roofs. */
function paintTown(context: Context2D, tallest: number, shade: string, lights: number): string {
  const chance = seededChance(`town ${tallest}`);
  let roofs = `M-2 ${GROUND}`;
  let windows = '';
  for (let left = -2; left < FIELD.width; ) {
    const across = Math.round(between(chance, 12, 25));
    const top = GROUND - between(chance, 0.35, 1) * tallest;
    const [third, half] = [across / 3, across / 2];
    const shapes = [
      `h${across}`,
      `h${third}v-5h${third}v5h${third}`,
      `l${half}-7l${half} 7`,
      `h${half}v-11h.6v11h${half - 0.6}`,
    ];
    roofs += `V${top}${at(shapes, Math.floor(fraction(chance) ** 2 * shapes.length))}`;
    for (const _ of range(9)) {
      const x = left + 2 + 3 * Math.floor(between(chance, 0, (across - 4) / 3));
      windows += `M${x} ${top + 3 + 4 * Math.floor(between(chance, 0, 8))}h1.6v1.7h-1.6z`;
    }
    left += across;
  }
  fillPath(context, `${roofs}V${GROUND}z`, shade);
  fillPath(context, windows, `rgb(255 210 140 / ${lights})`);
  return roofs;
}

export function paintOutside(context: Context2D, screen: Box, time: WorkTime | null, palette: Palette): void {
  const { early, late, path, isNight } = weatherOf(time);
  const lateness = time ? time.hour / (WAVES_A_DAY - 1) : 0;
  const pane = `M-9 ${screen.y}h${FIELD.width + 18}V${GROUND}H-9z`;
  fillPath(context, pane, downwards(context, 0, GROUND - 20, early.split(' ')));
  context.globalAlpha = lateness;
  fillPath(context, pane, downwards(context, 0, GROUND - 20, late.split(' ')));
  context.globalAlpha = 1;
  let lines = '';
  if (path) {
    const [x, y] = [path[0] + (path[2] - path[0]) * lateness, path[1] + (path[3] - path[1]) * lateness];
    lines = isNight ? `M${x + 3} ${y - 14}a14 14 0 1 0 10 21a12 12 0 0 1-10-21z` : oval(x, y, 19);
    glow(context, x, y, 110, isNight ? '150 130 255' : '255 200 130', isNight ? 0.2 : 0.42);
    fillPath(context, lines, isNight ? 'rgb(205 200 255 / 0.45)' : 'rgb(255 226 170 / 0.55)');
  }
  // Friday night has searchlights over the town.
  if (time && isNight) {
    const beams = repeated(time.hour + 1, (beam) => `M${40 + 54 * beam} 320l${beam % 2 ? -120 : 90}-300h46z`);
    fillPath(context, beams, downwards(context, 20, 320, ['rgb(170 200 255 / 0)', 'rgb(170 200 255 / 0.2)']));
  }
  const lights = isNight ? 0.24 : 0.06 + 0.12 * lateness;
  paintTown(context, 74, 'rgb(30 22 72 / 0.5)', lights / 2);
  const roofs = paintTown(context, 44, 'rgb(17 13 44 / 0.88)', lights);
  fillPath(context, pane, `rgb(0 0 0 / ${DIMMING[palette]})`);
  if (isNight) paintStars(context, screen, seededChance('stars'));
  if (palette !== 'mono') return;
  strokePath(context, lines + roofs, MONO_LINE, 0.7);
}

const CLOUD = 'M-50 10a9 9 0 016-15a14 14 0 0122-9a19 19 0 0135-1a13 13 0 0122 7a9 9 0 0113 18z';
const CLOUD_HEIGHTS = [58, 196, 132, 244];
const CLOUD_LOOP = FIELD.width + 130;
const RAIN = { streaks: 18, speed: 330, slant: 0.21, top: 26, loop: GROUND - 50 };
const STREAK = sprite(12, 48, (context) => strokePath(context, 'M4.8-23L-4.8 23', 'rgb(200 230 240 / 0.2)', 0.5));

export function cloudSprite(time: WorkTime | null, palette: Palette): Sprite {
  const { cloud, isNight } = weatherOf(time);
  return sprite(112, 60, (context) => {
    const thickness = isNight ? 0.1 : 0.3;
    if (palette === 'mono') strokePath(context, CLOUD, MONO_LINE, 0.6);
    else
      fillPath(
        context,
        CLOUD,
        downwards(context, -28, 12, [`rgb(${cloud} / ${thickness})`, `rgb(${cloud} / ${thickness / 4})`]),
      );
  });
}

/** What moves outside: clouds on the wind, and rain. */
export function drawWeather(
  context: Context2D,
  sprites: SpriteCache,
  cloud: Sprite,
  time: WorkTime,
  seconds: number,
): void {
  const { wind, rains } = weatherOf(time);
  for (const [index, y] of CLOUD_HEIGHTS.entries()) {
    const blown = index * 157 + time.wave * 61 + seconds * wind * (1 + index / 4);
    sprites.draw(context, cloud, (blown % CLOUD_LOOP) - 65, y);
  }
  for (let streak = 0; rains && streak < RAIN.streaks; streak++) {
    const fallen = (streak * 149 + seconds * RAIN.speed) % RAIN.loop;
    sprites.draw(context, STREAK, streak * 17 + 10 - fallen * RAIN.slant, RAIN.top + fallen);
  }
}
