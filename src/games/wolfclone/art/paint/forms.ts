import { length } from './shapes.ts';

export interface Triple {
  x: number;
  y: number;
  z: number;
}

/** A solid, centred on its own axes. */
export interface Form {
  /** Half its extent along each axis. */
  half: Triple;
  /** How many lengths of `ray` lie between the eye and the surface, or `MISS`. */
  hit(eye: Triple, ray: Triple): number;
  /** Writes which way the surface faces at a point on it, at any length. */
  face(point: Triple, facing: Triple): void;
}

export const MISS = -1;

/** Edges are lit as if they were rounded by this much. */
const BEVEL = 1.3;

/** How far a coordinate reaches into the rounded edge. */
function intoBevel(value: number, half: number): number {
  const bevel = Math.min(BEVEL, half);
  return (Math.sign(value) * Math.max(0, Math.abs(value) - half + bevel)) / bevel;
}

export function ellipsoid(half: Triple): Form {
  const squeezeX = half.x ** -2;
  const squeezeY = half.y ** -2;
  const squeezeZ = half.z ** -2;
  const dot = (a: Triple, b: Triple): number => a.x * b.x * squeezeX + a.y * b.y * squeezeY + a.z * b.z * squeezeZ;
  return {
    half,
    hit(eye, ray): number {
      const square = dot(ray, ray);
      const linear = dot(eye, ray);
      const discriminant = linear * linear - square * (dot(eye, eye) - 1);
      return discriminant < 0 ? MISS : (-linear - Math.sqrt(discriminant)) / square;
    },
    face(point, facing): void {
      facing.x = point.x * squeezeX;
      facing.y = point.y * squeezeY;
      facing.z = point.z * squeezeZ;
    },
  };
}

/** Where a ray enters the space between two opposite faces. With `half` negated, where it leaves. */
function crossing(eye: number, ray: number, half: number): number {
  return ((ray < 0 ? half : -half) - eye) / (ray || Number.EPSILON);
}

export function cuboid(half: Triple): Form {
  return {
    half,
    hit(eye, ray): number {
      const enters = Math.max(
        crossing(eye.x, ray.x, half.x),
        crossing(eye.y, ray.y, half.y),
        crossing(eye.z, ray.z, half.z),
      );
      const leaves = Math.min(
        crossing(eye.x, ray.x, -half.x),
        crossing(eye.y, ray.y, -half.y),
        crossing(eye.z, ray.z, -half.z),
      );
      return enters > leaves ? MISS : enters;
    },
    face(point, facing): void {
      facing.x = intoBevel(point.x, half.x);
      facing.y = intoBevel(point.y, half.y);
      facing.z = intoBevel(point.z, half.z);
    },
  };
}

/** A cylinder or cone along y, with flat ends. */
export function cone(halfLength: number, bottomRadius: number, topRadius: number): Form {
  const widest = Math.max(bottomRadius, topRadius);
  const slope = (topRadius - bottomRadius) / (2 * halfLength);
  const radiusAt = (y: number): number => (bottomRadius + topRadius) / 2 + slope * y;
  return {
    half: { x: widest, y: halfLength, z: widest },
    hit(eye, ray): number {
      const toEnd = crossing(eye.y, ray.y, halfLength);
      const offAxis = length(eye.x + ray.x * toEnd, eye.z + ray.z * toEnd);
      if (offAxis <= radiusAt(eye.y + ray.y * toEnd)) return toEnd;

      const radius = radiusAt(eye.y);
      const growth = slope * ray.y;
      const square = ray.x * ray.x + ray.z * ray.z - growth * growth;
      const linear = eye.x * ray.x + eye.z * ray.z - radius * growth;
      const discriminant = linear * linear - square * (eye.x * eye.x + eye.z * eye.z - radius * radius);
      if (discriminant < 0) return MISS;
      const toSide = (-linear - Math.sqrt(discriminant)) / square;
      return Math.abs(eye.y + ray.y * toSide) <= halfLength ? toSide : MISS;
    },
    face(point, facing): void {
      const offAxis = length(point.x, point.z) + Number.EPSILON;
      const side = intoBevel(offAxis, radiusAt(point.y) + Number.EPSILON);
      facing.x = (side * point.x) / offAxis;
      facing.y = intoBevel(point.y, halfLength) - side * slope;
      facing.z = (side * point.z) / offAxis;
    },
  };
}
