// How an attack is signalled: a mark on the attacker, and a dotted line where it will go.
import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D, SpriteCache } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { CURTAIN } from '../rules/attacks.ts';
import { BASE, FIELD, GROUND } from '../rules/field.ts';
import type { Warning } from '../rules/state.ts';
import { glow, oval, SOOT, solid, sprite } from './paint.ts';
import { GOLD } from './tones.ts';

const ALERT = sprite(14, 14, (context) => {
  solid(context, 'M0-5.5l6 10.5h-12z', GOLD, 14);
  strokePath(context, 'M0-1.8v3M0 3.4v.1', SOOT, 1.3);
});
const SPARK = sprite(14, 14, (context) => {
  glow(context, 0, 0, 7, '220 160 255', 0.8);
  fillPath(context, 'M0-4l1 3 3 1-3 1-1 3-1-3-3-1 3-1z', '#fff');
});
const DOTS = [2.5, 4];

function courseOf({ attack, aim }: Warning, { x, y }: Point, gap?: Point): string {
  const from = `M${x} ${y}`;
  const half = CURTAIN.gap / 2 - 6;
  switch (attack) {
    case 'lob':
    case 'snipe':
    case 'pour':
    case 'dive':
      return `${from}L${aim} ${BASE.y}${oval(aim, BASE.y, 6)}`;
    case 'fan':
    case 'spray':
      return [-80, 0, 80].map((aside) => `${from}l${(aim + aside - x) / 4} ${(BASE.y - y) / 4}`).join('');
    case 'drop':
      return `M${x - 7} ${y}V${GROUND}M${x + 7} ${y}V${GROUND}`;
    case 'curtain':
      return `M0 ${y}H${aim - half}V${GROUND}M${FIELD.width} ${y}H${aim + half}V${GROUND}`;
    default:
      return gap ? `${from}L${gap.x} ${gap.y}${oval(gap.x, gap.y, 7)}` : '';
  }
}

/** `gap` is the place that a mender will fill. */
export function drawSignal(
  context: Context2D,
  sprites: SpriteCache,
  warning: Warning,
  from: Point,
  ink: string,
  gap?: Point,
): void {
  if (warning.attack === 'bomb') {
    sprites.draw(context, SPARK, from.x, from.y + 1);
    return;
  }
  context.setLineDash(DOTS);
  strokePath(context, courseOf(warning, from, gap), ink, 1.3);
  context.setLineDash([]);
  sprites.draw(context, ALERT, from.x, from.y + 7);
}
