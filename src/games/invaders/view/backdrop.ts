import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { between, type Chance, fraction, seededChance } from '../../../lib/chance.ts';
import type { Box } from '../../../lib/geometry.ts';
import { FIELD, GROUND } from '../rules/field.ts';
import { glow, oval } from './paint.ts';

const UNITS_PER_STAR = 700;
const DESK_EDGE = 9;

function paintSky(context: Context2D, { x, y, width, height }: Box, chance: Chance): void {
  const sky = context.createLinearGradient(0, 0, 0, GROUND);
  sky.addColorStop(0, '#080820');
  sky.addColorStop(0.6, '#15123a');
  sky.addColorStop(1, '#38205a');
  context.fillStyle = sky;
  context.fillRect(x, y, width, height);
  glow(context, 40, 110, 130, '60 70 200', 0.16);
  glow(context, 215, 215, 120, '190 50 150', 0.12);
  for (let star = 0; star < (width * height) / UNITS_PER_STAR; star++) {
    const size = 0.2 + 0.45 * fraction(chance) ** 3;
    const place = oval(between(chance, x, x + width), between(chance, y, y + height), size);
    fillPath(context, place, `rgb(215 220 255 / ${between(chance, 0.25, 0.8)})`);
  }
  glow(context, 200, 215, 34, '150 150 255', 0.12);
  fillPath(context, 'M203 201a14 14 0 1 0 10 21a12 12 0 0 1-10-21z', 'rgb(190 185 255 / 0.3)');
}

/** The town beyond the window. It stays dim, so that no light in it is taken for a bomb. */
function paintTown(context: Context2D, { x, width }: Box, chance: Chance): void {
  for (const { colour, tallest } of [
    { colour: '#241848', tallest: 62 },
    { colour: '#150f30', tallest: 38 },
  ]) {
    for (let left = x; left < x + width; ) {
      const across = between(chance, 11, 24);
      const top = GROUND - between(chance, 0.35, 1) * tallest;
      fillPath(context, `M${left} ${top}h${across + 0.3}V${GROUND}H${left}z`, colour);
      for (let window = 0; window < 4; window++) {
        const windowLeft = left + 2 + 3 * Math.floor(between(chance, 0, (across - 4) / 3));
        const windowTop = top + 3 + 4 * Math.floor(between(chance, 0, 6));
        fillPath(context, `M${windowLeft} ${windowTop}h1.3v1.7h-1.3z`, 'rgb(255 200 130 / 0.16)');
      }
      left += across;
    }
  }
}

function paintDesk(context: Context2D, { x, y, width, height }: Box, chance: Chance): void {
  const bottom = Math.max(y + height, FIELD.height + 40);
  const wood = context.createLinearGradient(0, GROUND, 0, bottom);
  wood.addColorStop(0, '#4a2a1c');
  wood.addColorStop(1, '#24130f');
  context.fillStyle = wood;
  context.fillRect(x, GROUND, width, bottom - GROUND);
  for (let level = GROUND + DESK_EDGE; level < bottom; level += between(chance, 1.2, 4.5)) {
    const bend = (): number => level + between(chance, -4, 4);
    const grain = `M${x} ${level}C${x + width / 3} ${bend()} ${x + (2 * width) / 3} ${bend()} ${x + width} ${level}`;
    strokePath(
      context,
      grain,
      fraction(chance) < 0.6 ? 'rgb(16 6 2 / 0.2)' : 'rgb(255 180 120 / 0.05)',
      between(chance, 0.3, 1),
    );
  }
  const edge = context.createLinearGradient(0, GROUND, 0, GROUND + DESK_EDGE);
  edge.addColorStop(0, '#f0b57a');
  edge.addColorStop(0.14, '#a8663a');
  edge.addColorStop(0.68, '#6c3c22');
  edge.addColorStop(0.7, 'rgb(10 4 2 / 0.6)');
  edge.addColorStop(1, 'rgb(10 4 2 / 0)');
  context.fillStyle = edge;
  context.fillRect(x, GROUND, width, DESK_EDGE);
}

/** Where the screen is wider than the field, its sides are shaded, so that the limits of play show. */
function paintSides(context: Context2D, { x, y, width, height }: Box): void {
  if (x > -4) return;
  context.fillStyle = 'rgb(3 3 12 / 0.5)';
  context.fillRect(x, y, -x, height);
  context.fillRect(FIELD.width, y, x + width - FIELD.width, height);
  strokePath(context, `M0 ${y}V${GROUND}M${FIELD.width} ${y}V${GROUND}`, 'rgb(170 165 255 / 0.6)', 1.2);
}

/** A desk before a window at night. `screen` is the whole canvas, in field units. */
export function backdropFor(screen: Box): Sprite {
  return {
    width: screen.width,
    height: screen.height,
    paint(context): void {
      context.translate(-screen.x - screen.width / 2, -screen.y - screen.height / 2);
      paintSky(context, screen, seededChance('sky'));
      paintTown(context, screen, seededChance('town'));
      paintDesk(context, screen, seededChance('desk'));
      paintSides(context, screen);
    },
  };
}
