import type { Display } from '../../../contract/game.ts';
import { type Context2D, createContext } from '../../../engine/sprites.ts';
import { between, type Chance, seededChance } from '../../../lib/chance.ts';
import { at, TURN } from '../../../lib/numbers.ts';
import { lit } from './paint.ts';
import type { Palette } from './palette.ts';

const PLANK = 132;
const GRAIN_LINES = 34;
const GRAIN_STEP = 12;
/** Light is painted this many times too small and then enlarged, which blurs it in every browser. */
const SOFTNESS = 9;
const LEAVES = 9;

/** The bare table, with the light of a window across it. */
export function paintTable({ width, height, pixelRatio }: Display, palette: Palette): OffscreenCanvas {
  const context = createContext(width * pixelRatio, height * pixelRatio);
  context.scale(pixelRatio, pixelRatio);
  const chance = seededChance('ash');
  for (let plank = 0; (plank - 0.5) * PLANK < width; plank++) {
    context.save();
    context.translate((plank - 0.5) * PLANK, 0);
    context.fillStyle = at(palette.planks, plank % palette.planks.length);
    context.fillRect(0, 0, PLANK, height);
    paintGrain(context, height, chance, palette);
    context.restore();
  }
  const whole = { x: 0, y: 0, width, height };
  context.fillStyle = lit(context, whole, `${palette.shade.slice(0, 7)}00`, palette.shade);
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(windowLight(width, height, palette), 0, 0, width, height);
  return context.canvas;
}

/** The lines of one plank sway together, and part round a knot. */
function paintGrain(context: Context2D, length: number, chance: Chance, palette: Palette): void {
  const knot = { x: between(chance, 0.2, 0.8) * PLANK, y: between(chance, 0, 1) * length };
  const sway = between(chance, 0, TURN);
  context.beginPath();
  context.rect(0, 0, PLANK, length);
  context.clip();
  context.strokeStyle = palette.grain;
  for (let line = 0; line < GRAIN_LINES; line++) {
    const x = between(chance, 0, PLANK);
    const parting = Math.sign(x - knot.x) * 15 * Math.exp(-Math.abs(x - knot.x) / 30);
    context.globalAlpha = between(chance, 0.04, 0.16);
    context.lineWidth = between(chance, 0.4, 1.5);
    context.beginPath();
    for (let y = 0; y < length + GRAIN_STEP; y += GRAIN_STEP) {
      const nearKnot = Math.exp(-(((y - knot.y) / 90) ** 2));
      context.lineTo(x + 4 * Math.sin(sway + y / 140 + x / 60) + parting * nearKnot, y);
    }
    context.stroke();
  }
  context.globalAlpha = 1;
  context.fillStyle = palette.seam;
  context.fillRect(0, 0, 1, length);
}

/** Six panes, with the shadow of a plant on the sill. */
function windowLight(width: number, height: number, palette: Palette): OffscreenCanvas {
  const context = createContext(width / SOFTNESS, height / SOFTNESS);
  const pane = Math.max(width, height) / SOFTNESS / 3.6;
  context.transform(pane, -0.22 * pane, 0.42 * pane, pane, -0.45 * pane, 0.1 * pane);
  context.fillStyle = palette.light;
  for (const row of [0, 1, 2]) {
    for (const column of [0, 1]) context.fillRect(column, row, 0.92, 0.92);
  }
  context.globalCompositeOperation = 'destination-out';
  context.fillStyle = '#000';
  context.translate(0.1, 1.05);
  context.rotate(-0.5);
  for (let leaf = 0; leaf < LEAVES; leaf++) {
    const side = leaf % 2 === 0 ? 1 : -1;
    context.translate(0.11, 0);
    context.rotate(-0.04);
    context.beginPath();
    context.ellipse(0.08, side * 0.12, 0.15, 0.05, side * 0.9, 0, TURN);
    context.fill();
  }
  return context.canvas;
}
