import { fill, roundedSquare, stroke, translated } from '../../../engine/painting.ts';
import type { Point } from '../../../lib/geometry.ts';
import { type Entrance, pointOfEntrance, pointOfSquare } from '../rules/chamber.ts';
import { rayAt } from '../rules/rays.ts';
import { inFrom } from './beams.ts';
import { angleOf } from './housing.ts';
import { halo, line } from './paint.ts';
import { COLOURS, faded } from './palette.ts';
import { LASER } from './pieces.ts';
import { pulse, type Scene } from './scene.ts';
import type { Target } from './spots.ts';

const DASHES = [0.14, 0.26];
const DASH_SQUARES_PER_SECOND = 1.6;

function pointOf(size: number, target: Target): Point {
  return target.kind === 'square' ? pointOfSquare(size, target.square) : pointOfEntrance(size, target.entrance);
}

/** The entrance that the laser stands at: the one aimed at, unless it has its marker. */
function armedEntrance({ look: { aim }, status }: Scene): Entrance | undefined {
  return aim?.kind === 'entrance' && !rayAt(status.rays, aim.entrance) ? aim.entrance : undefined;
}

/** Lights whole lines, which a finger cannot cover. They lie under the pieces. */
export function drawAimedLines(scene: Scene): void {
  const { context, look, status } = scene;
  const { size } = status;
  const entrance = armedEntrance(scene);
  if (look.aim?.kind === 'square') {
    const { x, y } = pointOf(size, look.aim);
    context.fillStyle = faded(COLOURS.glow, 0.13);
    context.fillRect(x - 0.5, -0.5, 1, size);
    context.fillRect(-0.5, y - 0.5, size, 1);
  } else if (entrance !== undefined && (status.phase === 'playing' || status.phase === 'showing')) {
    line(context, [inFrom(size, entrance, 1), inFrom(size, entrance, size)]);
    stroke(context, faded(COLOURS.laser, 0.2), 0.94);
    line(context, [inFrom(size, entrance, 0.5), inFrom(size, entrance, size + 0.4)]);
    context.setLineDash(DASHES);
    context.lineDashOffset = -scene.pulseAge * DASH_SQUARES_PER_SECOND;
    stroke(context, COLOURS.laser, 0.07);
    context.setLineDash([]);
  }
}

export function drawAim(scene: Scene): void {
  const { context, sprites, look, status } = scene;
  const entrance = armedEntrance(scene);
  if (look.aim?.kind === 'square') {
    roundedSquare(context, 0.98, 0.14, pointOf(status.size, look.aim));
    stroke(context, COLOURS.glow, 0.07);
  } else if (entrance !== undefined) {
    translated(context, pointOfEntrance(status.size, entrance), () => {
      const muzzle = { x: 0.48, y: 0 };
      context.rotate(angleOf(status.size, entrance));
      sprites.draw(context, LASER, 0, 0);
      halo(context, COLOURS.laser, 0.35 + 0.25 * pulse(scene), 1, muzzle);
      halo(context, COLOURS.white, 0.12 + 0.07 * pulse(scene), 1, muzzle);
    });
  }
}

export function drawPointed(scene: Scene): void {
  const { context, look, status } = scene;
  for (const target of look.pointed) {
    roundedSquare(context, 0.88, target.kind === 'square' ? 0.12 : 0.3, pointOf(status.size, target));
    fill(context, faded(COLOURS.hint, 0.06 + 0.12 * pulse(scene)));
    stroke(context, faded(COLOURS.hint, 0.2 * pulse(scene)), 0.14);
    stroke(context, COLOURS.hint, look.pointed.length > 2 ? 0.03 : 0.06);
  }
}
