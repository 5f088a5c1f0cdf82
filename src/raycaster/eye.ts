import type { Camera, ImageSettings, Scene } from './scene.ts';

/** Nearer than this, a wall is drawn as if it were this far: the projection would otherwise divide by nothing. */
export const NEAREST_WALL = 1 / 256;
/** Stands in for a step of 0 along an axis, which spares every division a special case. */
export const ALMOST_NOTHING = 1e-12;
const LOWEST_EYE = 0.02;

/** Light runs in whole steps from 0, which is pure haze, up to this. */
export const FULL_LIGHT = 64;
/** In place of a step of light, for a sheet that gets its light and haze as it is drawn. */
export const TO_BE_LIT = FULL_LIGHT + 1;
const HALF_LIGHT_BITS = 5;

/** At this level of detail a picture has been halved down to one texel. */
export const COARSEST = 6;

/**
 * The point of view of the frame being drawn. Fractions travel between the stages in records such as this,
 * since an engine puts a fraction on the heap to pass it to a function that it has not inlined.
 */
export const eye = {
  x: 0,
  y: 0,
  aboveFloor: 0,
  forwardX: 0,
  forwardY: 0,
  /** The image's size, and the focal length, in pixels. */
  columns: 0,
  rows: 0,
  focal: 0,
  /** How many blocks one pixel covers at a depth of one. A multiplication is cheaper than a division by `focal`. */
  spread: 0,
  /** The row, with its fraction, that is level with the eye. */
  horizon: 0,
  /** One over the visibility, or 0 without depth cueing. */
  fading: 0,
  filters: false,
  /** Sheets then hold a glow in place of their alpha, and must pass through light/surfaces.ts. */
  isLit: false,
};

export function placeEye(scene: Scene, camera: Camera, settings: ImageSettings): void {
  eye.x = camera.x;
  eye.y = camera.y;
  eye.aboveFloor = Math.min(Math.max(camera.eyeHeight, LOWEST_EYE), 1 - LOWEST_EYE);
  eye.forwardX = Math.cos(camera.angle);
  eye.forwardY = Math.sin(camera.angle);
  eye.columns = settings.width;
  eye.rows = settings.height;
  eye.focal = camera.focalLength * settings.width;
  eye.spread = 1 / eye.focal;
  eye.horizon = settings.height / 2;
  eye.fading = settings.depthCueing ? 1 / scene.visibility : 0;
  eye.filters = settings.look === 'sharp';
}

/**
 * The light on a thing at this depth, if it would get `share` of the full light at no depth. The upper half of the range
 * goes in double steps: they are hard to see there, and near things have the large sheets that crowd the cache.
 */
export function lightAt(depth: number, share: number): number {
  const far = depth * eye.fading;
  const light = ((FULL_LIGHT * share) / (1 + far * far) + 0.5) | 0;
  return light + (light & (light >> HALF_LIGHT_BITS) & 1);
}

/** How often to halve a picture so that one pixel covers fewer than two of its texels. */
export function detailLevel(texelsPerPixel: number): number {
  return eye.filters ? Math.min(31 - Math.clz32(texelsPerPixel | 1), COARSEST) : 0;
}

/** The first pixel whose centre is at or past an edge, kept within 0 to `count`. */
export function firstPixel(edge: number, count: number): number {
  return Math.min(Math.max(Math.ceil(edge - 0.5) | 0, 0), count | 0);
}
