import { fill, roundedSquare, stroke } from '../../../engine/painting.ts';
import type { Sprite } from '../../../engine/sprites.ts';
import { at } from '../../../lib/numbers.ts';
import { entrances, pointOfEntrance } from '../rules/chamber.ts';
import { endsOf, kindOf, pairOf, type Ray, rayAt } from '../rules/rays.ts';
import { FLIGHT_SECONDS } from './beams.ts';
import { halo } from './paint.ts';
import { COLOURS, faded } from './palette.ts';
import { ABSORBED_MARKER, PAIR_MARKERS, REFLECTED_MARKER, SHUTTER, TICKED } from './pieces.ts';
import { place, progress, type Scene } from './scene.ts';

const POP_SECONDS = 0.22;
const RECALL_SECONDS = 1.2;
/** How much the other markers darken while one ray is picked out. They must stay readable. */
const DIMMING = 0.4;

export function drawMarkers(scene: Scene): void {
  const { status } = scene;
  for (const ray of status.rays) {
    for (const end of endsOf(ray)) {
      const point = pointOfEntrance(status.size, end);
      place(scene, markerOf(status.rays, ray), point, arrival(scene, ray));
      if (status.ticked.includes(ray.entrance) && !status.verdict) place(scene, TICKED, point);
    }
  }
  const picked = pickedRay(scene);
  if (picked) drawPicked(scene, picked);
}

/** They open again at the reveal, when any ray can be studied. */
export function drawShutters(scene: Scene): void {
  const { size, puzzle, nextRay, verdict } = scene.status;
  if (!puzzle || verdict) return;
  for (const entrance of entrances(size)) {
    if (entrance !== nextRay) place(scene, SHUTTER, pointOfEntrance(size, entrance));
  }
}

export function markerOf(rays: Ray[], ray: Ray): Sprite {
  if (kindOf(ray) === 'exited') return at(PAIR_MARKERS, pairOf(rays, ray));
  return kindOf(ray) === 'absorbed' ? ABSORBED_MARKER : REFLECTED_MARKER;
}

function arrival({ recentCues }: Scene, ray: Ray): number {
  const shot = recentCues.find(({ cue }) => cue.kind === 'fired' && cue.ray.entrance === ray.entrance);
  return shot ? progress(shot.age, POP_SECONDS, FLIGHT_SECONDS) : 1;
}

interface Picked {
  ray: Ray;
  strength: number;
}

/** The ray whose marker is being touched, or has just been. */
function pickedRay(scene: Scene): Picked | undefined {
  const { status, look, recentCues } = scene;
  const aimed = look.aim?.kind === 'entrance' ? rayAt(status.rays, look.aim.entrance) : undefined;
  if (aimed) return { ray: aimed, strength: arrival(scene, aimed) };

  const latest = recentCues.at(-1);
  if (latest?.cue.kind !== 'recalled') return undefined;
  const ray = rayAt(status.rays, latest.cue.ray.entrance);
  return ray && { ray, strength: 1 - progress(latest.age, RECALL_SECONDS) ** 3 };
}

function drawPicked({ context, status }: Scene, { ray, strength }: Picked): void {
  for (const end of status.rays.filter((other) => other !== ray).flatMap(endsOf)) {
    roundedSquare(context, 0.84, 0.25, pointOfEntrance(status.size, end));
    fill(context, faded(COLOURS.steel, DIMMING * strength));
  }
  for (const end of endsOf(ray)) {
    const point = pointOfEntrance(status.size, end);
    halo(context, COLOURS.white, 1, 0.2 * strength, point);
    roundedSquare(context, 0.96, 0.3, point);
    stroke(context, faded(COLOURS.white, strength), 0.07);
  }
}
