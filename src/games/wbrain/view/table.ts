import type { Display } from '../../../contract/game.ts';
import { type Brush, createBrush } from '../../../engine/sprites.ts';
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
  const brush = createBrush(width * pixelRatio, height * pixelRatio);
  brush.scale(pixelRatio, pixelRatio);
  const chance = seededChance('ash');
  for (let plank = 0; (plank - 0.5) * PLANK < width; plank++) {
    brush.save();
    brush.translate((plank - 0.5) * PLANK, 0);
    brush.fillStyle = at(palette.planks, plank % palette.planks.length);
    brush.fillRect(0, 0, PLANK, height);
    paintGrain(brush, height, chance, palette);
    brush.restore();
  }
  const whole = { x: 0, y: 0, width, height };
  brush.fillStyle = lit(brush, whole, `${palette.shade.slice(0, 7)}00`, palette.shade);
  brush.fillRect(0, 0, width, height);
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(windowLight(width, height, palette), 0, 0, width, height);
  return brush.canvas;
}

/** The lines of one plank sway together, and part round a knot. */
function paintGrain(brush: Brush, length: number, chance: Chance, palette: Palette): void {
  const knot = { x: between(chance, 0.2, 0.8) * PLANK, y: between(chance, 0, 1) * length };
  const sway = between(chance, 0, TURN);
  brush.beginPath();
  brush.rect(0, 0, PLANK, length);
  brush.clip();
  brush.strokeStyle = palette.grain;
  for (let line = 0; line < GRAIN_LINES; line++) {
    const x = between(chance, 0, PLANK);
    const parting = Math.sign(x - knot.x) * 15 * Math.exp(-Math.abs(x - knot.x) / 30);
    brush.globalAlpha = between(chance, 0.04, 0.16);
    brush.lineWidth = between(chance, 0.4, 1.5);
    brush.beginPath();
    for (let y = 0; y < length + GRAIN_STEP; y += GRAIN_STEP) {
      const nearKnot = Math.exp(-(((y - knot.y) / 90) ** 2));
      brush.lineTo(x + 4 * Math.sin(sway + y / 140 + x / 60) + parting * nearKnot, y);
    }
    brush.stroke();
  }
  brush.globalAlpha = 1;
  brush.fillStyle = palette.seam;
  brush.fillRect(0, 0, 1, length);
}

/** Six panes, with the shadow of a plant on the sill. */
function windowLight(width: number, height: number, palette: Palette): OffscreenCanvas {
  const brush = createBrush(width / SOFTNESS, height / SOFTNESS);
  const pane = Math.max(width, height) / SOFTNESS / 3.6;
  brush.transform(pane, -0.22 * pane, 0.42 * pane, pane, -0.45 * pane, 0.1 * pane);
  brush.fillStyle = palette.light;
  for (const row of [0, 1, 2]) {
    for (const column of [0, 1]) brush.fillRect(column, row, 0.92, 0.92);
  }
  brush.globalCompositeOperation = 'destination-out';
  brush.fillStyle = '#000';
  brush.translate(0.1, 1.05);
  brush.rotate(-0.5);
  for (let leaf = 0; leaf < LEAVES; leaf++) {
    const side = leaf % 2 === 0 ? 1 : -1;
    brush.translate(0.11, 0);
    brush.rotate(-0.04);
    brush.beginPath();
    brush.ellipse(0.08, side * 0.12, 0.15, 0.05, side * 0.9, 0, TURN);
    brush.fill();
  }
  return brush.canvas;
}
