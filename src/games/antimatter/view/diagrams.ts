import { onBackground, paintAt } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { type Entrance, entranceOn, type Layout, pointOfEntrance, pointOfSquare, squareAt } from '../rules/chamber.ts';
import { squaresMarked } from '../rules/marks.ts';
import { endsOf, fly, type Ray } from '../rules/rays.ts';
import type { Technique } from '../rules/techniques.ts';
import { drawBeam } from './beams.ts';
import { exampleOf } from './examples.ts';
import { housingOf } from './housing.ts';
import { markerOf } from './markers.ts';
import { COLOURS } from './palette.ts';
import { ATOM, FOUND, GUESS, MISSED, NOTE, WRONG } from './pieces.ts';
import { paintPointed } from './sights.ts';
import { sketchOfStep } from './sketch.ts';
import { paintPaths, paintSigns } from './sketching.ts';
import { squareTargets } from './spots.ts';

const SIZE = 7;
const ATOMS: Point[] = [
  { x: 1, y: 2 },
  { x: 4, y: 4 },
  { x: 6, y: 4 },
  { x: 0, y: 6 },
];

/** `paintInside` is given a context that counts in squares from the middle of the top left one. */
function chamber(size: number, rays: Ray[], paintInside: Sprite['paint'], paintOver?: Sprite['paint']): Sprite {
  const middle = (size - 1) / 2;
  return onBackground(Math.max(size, SIZE) + 2.3, size + 2.3, COLOURS.night, (context) => {
    context.translate(-middle, -middle);
    paintAt(context, housingOf(size), { x: middle, y: middle });
    paintInside(context);
    for (const ray of rays) {
      for (const end of endsOf(ray)) paintAt(context, markerOf(rays, ray), pointOfEntrance(size, end));
    }
    paintOver?.(context);
  });
}

function raysThrough(layout: Layout, fired: Entrance[]): Sprite {
  const flights = fired.map((entrance) => fly(layout, entrance));
  return chamber(layout.size, flights, (context) => {
    for (const { path } of flights) drawBeam(context, path);
    for (const atom of layout.atoms) paintAt(context, ATOM, pointOfSquare(layout.size, atom));
  });
}

/** A technique at work, as a hint would show it. */
export function diagramOf(technique: Technique): Sprite {
  const { layout, rays, marks, step } = exampleOf(technique);
  const { size } = layout;
  const sketch = sketchOfStep({ size, atoms: [] }, step);

  function paintInside(context: Context2D): void {
    for (const note of squaresMarked(marks, 'empty')) paintAt(context, NOTE, pointOfSquare(size, note));
    paintPaths(context, size, sketch);
    for (const atom of step.atoms) paintAt(context, GUESS, pointOfSquare(size, atom));
  }

  return chamber(size, rays, paintInside, (context) => {
    paintPointed(context, size, squareTargets([...step.atoms, ...step.empty]), 0.5);
    paintSigns(context, size, sketch);
  });
}

function row(...pieces: Sprite[]): Sprite {
  return onBackground(6, 1.6, COLOURS.night, (context) => {
    for (const [index, piece] of pieces.entries()) {
      paintAt(context, piece, { x: 1.6 * (index - (pieces.length - 1) / 2), y: 0 });
    }
  });
}

/** One ray of each kind, for the help. */
export const RAYS_DIAGRAM = raysThrough({ size: SIZE, atoms: ATOMS.map((point) => squareAt(SIZE, point)) }, [
  entranceOn(SIZE, 'left', 0),
  entranceOn(SIZE, 'top', 2),
  entranceOn(SIZE, 'right', 2),
  entranceOn(SIZE, 'bottom', 5),
  entranceOn(SIZE, 'left', 5),
]);
export const MARKS_DIAGRAM = row(GUESS, NOTE);
export const VERDICT_DIAGRAM = row(FOUND, MISSED, WRONG);
