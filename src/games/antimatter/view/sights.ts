import { fill, roundedSquare, stroke, translated } from '../../../engine/painting.ts';
import type { Context2D } from '../../../engine/sprites.ts';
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

/** The entrance that the laser stands at: the one aimed at, unless it has its marker or is shut. */
function armedEntrance({ look: { aim }, status }: Scene): Entrance | undefined {
  if (aim?.kind !== 'entrance' || rayAt(status.rays, aim.entrance)) return undefined;
  const isShut = status.puzzle && !status.verdict && aim.entrance !== status.nextRay;
  return isShut ? undefined : aim.entrance;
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
  } else if (entrance !== undefined && status.phase === 'playing') {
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
  if (look.aim && entrance === undefined) {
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

/** `strength` swings between 0 and 1. */
export function paintPointed(context: Context2D, size: number, pointed: Target[], strength: number): void {
  const areMany = pointed.filter(({ kind }) => kind === 'square').length > 2;
  for (const target of pointed) {
    const isSquare = target.kind === 'square';
    roundedSquare(context, isSquare ? 0.88 : 1, isSquare ? 0.12 : 0.32, pointOf(size, target));
    fill(context, faded(COLOURS.hint, 0.06 + 0.12 * strength));
    stroke(context, faded(COLOURS.hint, 0.1 + 0.2 * strength), isSquare ? 0.14 : 0.22);
    stroke(context, COLOURS.hint, isSquare && areMany ? 0.03 : 0.07);
  }
}
