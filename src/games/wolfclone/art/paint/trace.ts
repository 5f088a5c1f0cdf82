import type { Colour } from './colours.ts';
import { type Form, MISS, type Triple } from './forms.ts';
import { BLOTCHES, sample } from './noise.ts';
import type { Point } from './shapes.ts';
import { HOLE, type Sheet, SOLID } from './sheet.ts';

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

/** An origin and three axes at right angles, all of one length. */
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

const CORNERS = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z) => ({ x, y, z }))));

export function direction({ across, up, front }: Axes, x: number, y: number, z: number): Triple {
  return {
    x: across.x * x + up.x * y + front.x * z,
    y: across.y * x + up.y * y + front.y * z,
    z: across.z * x + up.z * y + front.z * z,
  };
}

export function position(axes: Axes, x: number, y: number, z: number): Triple {
  const offset = direction(axes, x, y, z);
  return { x: axes.origin.x + offset.x, y: axes.origin.y + offset.y, z: axes.origin.z + offset.z };
}

export function project({ sheet, height, distance }: Camera, point: Triple): Point {
  const scale = distance / (distance - point.z);
  return [sheet.size / 2 + point.x * scale, sheet.size - height - (point.y - height) * scale];
}

/** Writes a direction as the axes themselves would give it. */
function measure({ across, up, front }: Axes, x: number, y: number, z: number, result: Triple): Triple {
  const scale = 1 / (up.x * up.x + up.y * up.y + up.z * up.z);
  result.x = (across.x * x + across.y * y + across.z * z) * scale;
  result.y = (up.x * x + up.y * y + up.z * z) * scale;
  result.z = (front.x * x + front.y * y + front.z * z) * scale;
  return result;
}

function outline(camera: Camera, axes: Axes, half: Triple): ReturnType<Sheet['bounds']> {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const corner of CORNERS) {
    const point = project(camera, position(axes, corner.x * half.x, corner.y * half.y, corner.z * half.z));
    bounds.left = Math.min(bounds.left, point[0]);
    bounds.top = Math.min(bounds.top, point[1]);
    bounds.right = Math.max(bounds.right, point[0]);
    bounds.bottom = Math.max(bounds.bottom, point[1]);
  }
  return camera.sheet.bounds(bounds);
}

function triple(): Triple {
  return { x: 0.5, y: 0.5, z: 0.5 };
}

/** Puts a solid on the sheet, one ray for each pixel, behind whatever is nearer. */
export function trace(camera: Camera, axes: Axes, form: Form, material: Material): void {
  const { sheet, height, distance } = camera;
  const { origin, across, up, front } = axes;
  const { colour, marking, gloss = 0.3, glow = 0, wear = 0.22 } = material;
  const { left, top, right, bottom } = outline(camera, axes, form.half);
  const eye = measure(axes, -origin.x, height - origin.y, distance - origin.z, triple());
  const ray = triple();
  const point = triple();
  const facing = triple();
  const dirt = BLOTCHES();

  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      measure(axes, x + 0.5 - sheet.size / 2, sheet.size - y - 0.5 - height, -distance, ray);
      const reach = form.hit(eye, ray);
      if (reach === MISS) continue;
      const index = sheet.indexOf(x, y);
      const nearness = distance * (1 - reach);
      if (sheet.kind[index] !== HOLE && nearness < (sheet.height[index] as number)) continue;

      point.x = eye.x + ray.x * reach;
      point.y = eye.y + ray.y * reach;
      point.z = eye.z + ray.z * reach;
      form.face(point, facing);
      const facingX = across.x * facing.x + up.x * facing.y + front.x * facing.z;
      const facingY = across.y * facing.x + up.y * facing.y + front.y * facing.z;
      const facingZ = across.z * facing.x + up.z * facing.y + front.z * facing.z;
      const span = Math.sqrt(facingX * facingX + facingY * facingY + facingZ * facingZ) || 1;
      // The dirt is fixed to the solid, so that it does not crawl from frame to frame.
      const brightness = 1 + (sample(dirt, Math.floor(point.x), Math.floor(point.y + point.z)) - 0.5) * wear;

      sheet.tint(index, marking?.where(point) ? marking.colour : colour, brightness, 1);
      sheet.kind[index] = SOLID;
      sheet.height[index] = nearness;
      sheet.facingX[index] = facingX / span;
      sheet.facingY[index] = -facingY / span;
      sheet.gloss[index] = gloss;
      sheet.glow[index] = glow;
    }
  }
}
