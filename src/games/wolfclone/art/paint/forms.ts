// The three solids, each centred on its own axes, and where a ray meets them.
import { length, unit } from './shapes.ts';

export interface Triple {
  x: number;
  y: number;
  z: number;
}

/** One ray against one solid, in the solid's own axes. It is reused, so that no pixel allocates. */
export interface Probe {
  /** Half the solid's extent along each axis. */
  half: Triple;
  /** How much a cone's radius grows for each unit up. */
  slope: number;
  eye: Triple;
  ray: Triple;
  // What was found: how many lengths of the ray away, where, and which way the surface faces, at any length.
  reach: number;
  point: Triple;
  facing: Triple;
}

/** Tells whether the ray hits, and if so fills in what it found. */
export type Form = (probe: Probe) => boolean;

/** Edges are lit as if they were rounded by this much. */
const BEVEL = 1.3;
/** Keeps a ray that runs along a face from dividing by zero. */
const HAIR = 1e-9;
/** A point this near a face is on it. */
const SKIN = 0.001;

function arrive(probe: Probe): Triple {
  const { eye, ray, reach, point } = probe;
  point.x = eye.x + ray.x * reach;
  point.y = eye.y + ray.y * reach;
  point.z = eye.z + ray.z * reach;
  return point;
}

/** How far a coordinate reaches into the rounded edge, from -1 to 1. */
function intoBevel(value: number, half: number): number {
  const share = unit(1 + (Math.abs(value) - half) / Math.min(half, BEVEL));
  return value < 0 ? -share : share;
}

export function ellipsoid(probe: Probe): boolean {
  const { half, eye, ray, facing } = probe;
  const squeezeX = 1 / (half.x * half.x);
  const squeezeY = 1 / (half.y * half.y);
  const squeezeZ = 1 / (half.z * half.z);
  const square = ray.x * ray.x * squeezeX + ray.y * ray.y * squeezeY + ray.z * ray.z * squeezeZ;
  const linear = eye.x * ray.x * squeezeX + eye.y * ray.y * squeezeY + eye.z * ray.z * squeezeZ;
  const constant = eye.x * eye.x * squeezeX + eye.y * eye.y * squeezeY + eye.z * eye.z * squeezeZ - 1;
  const discriminant = linear * linear - square * constant;
  if (discriminant < 0) return false;

  probe.reach = (-linear - Math.sqrt(discriminant)) / square;
  const point = arrive(probe);
  facing.x = point.x * squeezeX;
  facing.y = point.y * squeezeY;
  facing.z = point.z * squeezeZ;
  return true;
}

/** Where a ray enters the space between two opposite faces. */
function entry(eye: number, ray: number, half: number): number {
  return ((ray < 0 ? half : -half) - eye) / (ray + HAIR);
}

export function cuboid(probe: Probe): boolean {
  const { half, eye, ray, facing } = probe;
  probe.reach = Math.max(entry(eye.x, ray.x, half.x), entry(eye.y, ray.y, half.y), entry(eye.z, ray.z, half.z));
  const { x, y, z } = arrive(probe);
  if (Math.abs(x) - half.x > SKIN || Math.abs(y) - half.y > SKIN || Math.abs(z) - half.z > SKIN) return false;

  facing.x = intoBevel(x, half.x);
  facing.y = intoBevel(y, half.y);
  facing.z = intoBevel(z, half.z);
  return true;
}

/** A cylinder or cone along y, with flat ends. */
export function cone(probe: Probe): boolean {
  const { half, slope, eye, ray, facing } = probe;
  const waist = half.x - Math.abs(slope) * half.y;
  const radius = waist + slope * eye.y;
  const growth = slope * ray.y;
  const square = ray.x * ray.x + ray.z * ray.z - growth * growth;
  const linear = eye.x * ray.x + eye.z * ray.z - radius * growth;
  const constant = eye.x * eye.x + eye.z * eye.z - radius * radius;
  const discriminant = linear * linear - square * constant;
  if (discriminant < 0) return false;

  const toEnd = entry(eye.y, ray.y, half.y);
  const meetsEnd = (square * toEnd + 2 * linear) * toEnd + constant <= 0;
  probe.reach = meetsEnd ? toEnd : (-linear - Math.sqrt(discriminant)) / square;
  const { x, y, z } = arrive(probe);
  if (!meetsEnd && Math.abs(y) > half.y) return false;

  const offAxis = length(x, z) + HAIR;
  const side = meetsEnd ? intoBevel(offAxis, waist + slope * y) : 1;
  facing.x = (side * x) / offAxis;
  facing.y = intoBevel(y, half.y) - side * slope;
  facing.z = (side * z) / offAxis;
  return true;
}
