import type { Colour } from './colours.ts';
import type { Form, Probe, Triple } from './forms.ts';
import { BLOTCHES, sample } from './noise.ts';
import type { Point } from './shapes.ts';
import { HOLE, type Pixels, type Sheet, SOLID } from './sheet.ts';

/** x runs to the right, y up and z towards the eye. One unit is one pixel where z is 0. */
export type Vector = readonly [x: number, y: number, z: number];

export interface Material {
  colour: Colour;
  gloss?: number;
  glow?: number;
  /** How much dirt and scuffing varies its brightness. */
  wear?: number;
  /** A second colour, worn where `where` holds for a point measured from the solid's middle. */
  marking?: { colour: Colour; where(point: Triple): boolean };
}

interface Surface extends Required<Omit<Material, 'marking'>> {
  second: Colour;
  where: ((point: Triple) => boolean) | undefined;
}

/** An origin and three unit axes at right angles. */
export interface Axes {
  origin: Triple;
  across: Triple;
  up: Triple;
  front: Triple;
}

/** The eye looks along z, from above the middle of the sheet's bottom edge. */
export interface Camera {
  sheet: Sheet;
  height: number;
  distance: number;
}

/** Fractions from the start, since a field that changes from whole numbers throws away the compiled code. */
function triple(): Triple {
  return { x: 0.5, y: 0.5, z: 0.5 };
}

const probe: Probe = {
  half: triple(),
  slope: 0.5,
  eye: triple(),
  ray: triple(),
  reach: 0.5,
  point: triple(),
  facing: triple(),
};
/** How the ray changes from one pixel to the next on its right. */
const sweep = triple();

export function position({ origin, across, up, front }: Axes, x: number, y: number, z: number): Triple {
  return {
    x: origin.x + across.x * x + up.x * y + front.x * z,
    y: origin.y + across.y * x + up.y * y + front.y * z,
    z: origin.z + across.z * x + up.z * y + front.z * z,
  };
}

export function project({ sheet, height, distance }: Camera, point: Triple): Point {
  const scale = distance / (distance - point.z);
  return [sheet.size / 2 + point.x * scale, sheet.size - height - (point.y - height) * scale];
}

/** Writes a direction as the axes themselves would give it. */
function measure({ across, up, front }: Axes, x: number, y: number, z: number, result: Triple): void {
  result.x = across.x * x + across.y * y + across.z * z;
  result.y = up.x * x + up.y * y + up.z * z;
  result.z = front.x * x + front.y * y + front.z * z;
}

/** The pixels of an upright box that holds the solid. */
function outline({ sheet, height, distance }: Camera, { origin, across, up, front }: Axes, half: Triple): Pixels {
  const wide = Math.abs(across.x) * half.x + Math.abs(up.x) * half.y + Math.abs(front.x) * half.z;
  const tall = Math.abs(across.y) * half.x + Math.abs(up.y) * half.y + Math.abs(front.y) * half.z;
  const deep = Math.abs(across.z) * half.x + Math.abs(up.z) * half.y + Math.abs(front.z) * half.z;
  const near = distance / (distance - origin.z - deep);
  const far = distance / (distance - origin.z + deep);
  const furthest = (offset: number): number => offset * (offset > 0 ? near : far);
  return sheet.bounds({
    left: sheet.size / 2 - furthest(wide - origin.x),
    top: sheet.size - height - furthest(tall + origin.y - height),
    right: sheet.size / 2 + furthest(wide + origin.x),
    bottom: sheet.size - height + furthest(tall - origin.y + height),
  });
}

/** Gives every material the same fields, which keeps the loop below quick. */
function complete({ colour, gloss = 0.3, glow = 0, wear = 0.22, marking }: Material): Surface {
  return { colour, gloss, glow, wear, second: marking?.colour ?? colour, where: marking?.where };
}

function traceRow(
  { sheet, distance }: Camera,
  axes: Axes,
  form: Form,
  surface: Surface,
  first: number,
  end: number,
): void {
  const { across, up, front } = axes;
  const { ray, point, facing } = probe;
  const dirt = BLOTCHES();
  for (let index = first; index < end; index++) {
    ray.x += sweep.x;
    ray.y += sweep.y;
    ray.z += sweep.z;
    if (!form(probe)) continue;
    const nearness = distance * (1 - probe.reach);
    if (sheet.kind[index] !== HOLE && nearness < (sheet.height[index] as number)) continue;

    const scale = 1 / Math.sqrt(facing.x * facing.x + facing.y * facing.y + facing.z * facing.z);
    // The dirt is fixed to the solid, so that it does not crawl from frame to frame.
    const tone = 1 + (sample(dirt, point.x | 0, (point.y + point.z) | 0) - 0.5) * surface.wear;
    sheet.colour(index, surface.where?.(point) ? surface.second : surface.colour, tone);
    sheet.kind[index] = SOLID;
    sheet.height[index] = nearness;
    sheet.facingX[index] = (across.x * facing.x + up.x * facing.y + front.x * facing.z) * scale;
    sheet.facingY[index] = -(across.y * facing.x + up.y * facing.y + front.y * facing.z) * scale;
    sheet.gloss[index] = surface.gloss;
    sheet.glow[index] = surface.glow;
  }
}

/** Puts a solid on the sheet, one ray for each pixel, behind whatever is nearer. */
export function trace(camera: Camera, axes: Axes, form: Form, half: Triple, material: Material, slope = 0): void {
  const { sheet, height, distance } = camera;
  const { origin } = axes;
  const { firstX, firstY, endX, endY } = outline(camera, axes, half);
  const surface = complete(material);
  probe.half = half;
  probe.slope = slope;
  measure(axes, -origin.x, height - origin.y, distance - origin.z, probe.eye);
  measure(axes, 1, 0, 0, sweep);
  for (let y = firstY; y < endY; y++) {
    measure(axes, firstX - 0.5 - sheet.size / 2, sheet.size - y - 0.5 - height, -distance, probe.ray);
    traceRow(camera, axes, form, surface, y * sheet.size + firstX, y * sheet.size + endX);
  }
}
