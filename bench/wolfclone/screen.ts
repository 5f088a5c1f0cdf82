import type { Frame } from '../../src/engine/game.ts';
import { createBrush } from '../../src/engine/sprites.ts';
import { type Look, MAP_ZOOM } from '../../src/games/wolfclone/view/look.ts';

/** A canvas with the usual options. */
export function screenOf(width: number, height: number): { look: Look; frame: Frame } {
  const context = createBrush(width, height);
  const frame = { context, width, height, pixelRatio: 1, dark: true, calm: false, elapsed: 1 / 60, blend: 0.5 };
  const look: Look = {
    room: { x: 0, y: 0, width, height },
    corner: { x: 0, y: 0, width: height / 4, height: height / 4 },
    map: 'small',
    mapZoom: MAP_ZOOM.usual,
    picture: 'sharp',
    viewWidth: 'large',
    focalLength: 'large',
    floor: true,
    depthCueing: true,
    brightness: 1,
    headBob: true,
    kids: false,
  };
  return { look, frame };
}
