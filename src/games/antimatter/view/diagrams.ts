import { onBackground, paintAt } from '../../../engine/painting.ts';
import type { Sprite } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { type Entrance, entranceOn, type Layout, pointOfEntrance, pointOfSquare, squareAt } from '../rules/chamber.ts';
import { endsOf, fly } from '../rules/rays.ts';
import { drawBeam } from './beams.ts';
import { housingOf } from './housing.ts';
import { markerOf } from './markers.ts';
import { COLOURS } from './palette.ts';
import { ATOM, FOUND, GUESS, MISSED, NOTE, WRONG } from './pieces.ts';

const SIZE = 7;
const ATOMS: Point[] = [
  { x: 1, y: 2 },
  { x: 4, y: 4 },
  { x: 6, y: 4 },
  { x: 0, y: 6 },
];

function chamber(layout: Layout, fired: Entrance[]): Sprite {
  const { size, atoms } = layout;
  const flights = fired.map((entrance) => fly(layout, entrance));
  const middle = (size - 1) / 2;
  return onBackground(size + 2.3, size + 2.3, COLOURS.night, (context) => {
    context.translate(-middle, -middle);
    paintAt(context, housingOf(size), { x: middle, y: middle });
    for (const { path } of flights) drawBeam(context, path);
    for (const atom of atoms) paintAt(context, ATOM, pointOfSquare(size, atom));
    for (const flight of flights) {
      for (const end of endsOf(flight)) paintAt(context, markerOf(flights, flight), pointOfEntrance(size, end));
    }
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
export const RAYS_DIAGRAM = chamber({ size: SIZE, atoms: ATOMS.map((point) => squareAt(SIZE, point)) }, [
  entranceOn(SIZE, 'left', 0),
  entranceOn(SIZE, 'top', 2),
  entranceOn(SIZE, 'right', 2),
  entranceOn(SIZE, 'bottom', 5),
  entranceOn(SIZE, 'left', 5),
]);
export const MARKS_DIAGRAM = row(GUESS, NOTE);
export const VERDICT_DIAGRAM = row(FOUND, MISSED, WRONG);
