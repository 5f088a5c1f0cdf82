import type { Box } from '../../../lib/geometry.ts';

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

/** CSS pixels to a block on the open map. */
export const MAP_ZOOM = { least: 4, usual: 14, most: 40 } as const;

export interface Look {
  /** The room for the view, which a smaller view leaves partly empty. */
  room: Box;
  /** Where the small map goes. */
  corner: Box;
  map: 'hidden' | 'small' | 'open';
  mapZoom: number;
  picture: 'sharp' | 'amiga';
  viewWidth: Size;
  /** With the same size as the view's width, the view takes in the usual angle. */
  focalLength: Size;
  floor: boolean;
  depthCueing: boolean;
  /** Whether a level that has light shows it. */
  lighting: boolean;
  brightness: number;
  headBob: boolean;
  /** See `MotionVignette`. */
  dimming: boolean;
  kids: boolean;
}
