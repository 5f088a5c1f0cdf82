// Where the view goes, how much it takes in, and how many pixels it has.
import type { Box } from '../../../lib/geometry.ts';
import { clamp } from '../../../lib/numbers.ts';
import { MAX_PIXELS, MAX_SIDE } from '../../../raycaster/scene.ts';
import type { Look, Size } from './look.ts';
import type { RenderSettings } from './world-renderer.ts';

const SHARES: Record<Size, number> = { small: 0.6, medium: 0.8, large: 1 };
/** In widths of the room: about 86 degrees for a wide one, and 62 for an upright one. */
const FOCAL_LENGTH = { shortest: 0.54, longest: 0.84 } as const;
/** About as many as an Amiga's copper could colour. */
const AMIGA_PIXELS = 24_000;

export function viewBox({ room, viewWidth }: Look): Box {
  const width = Math.max(1, room.width * SHARES[viewWidth]);
  const height = Math.max(1, room.height * SHARES[viewWidth]);
  return { x: room.x + (room.width - width) / 2, y: room.y + (room.height - height) / 2, width, height };
}

/** `share` is how much of the display's resolution the device can afford. */
export function renderSettingsOf(look: Look, pixelRatio: number, share: number): RenderSettings {
  const { room, picture, floor, depthCueing, lighting, brightness, headBob } = look;
  const { width, height } = viewBox(look);
  const scale = picture === 'amiga' ? amigaScale(room, pixelRatio) : share * fullScale(width, height, pixelRatio);
  const usual = clamp(room.height / Math.max(1, room.width), FOCAL_LENGTH.shortest, FOCAL_LENGTH.longest);
  return {
    width: clamp(Math.floor(width * scale), 1, MAX_SIDE),
    height: clamp(Math.floor(height * scale), 1, MAX_SIDE),
    focalLength: (usual * SHARES[look.focalLength]) / SHARES[look.viewWidth],
    look: picture,
    floor,
    depthCueing,
    lighting,
    brightness,
    headBob,
  };
}

function fullScale(width: number, height: number, pixelRatio: number): number {
  return Math.min(pixelRatio, MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_PIXELS / (width * height)));
}

/** Each of its pixels is a whole number of the display's. */
function amigaScale(room: Box, pixelRatio: number): number {
  const side = Math.sqrt((room.width * room.height) / AMIGA_PIXELS) * pixelRatio;
  return pixelRatio / Math.max(1, Math.round(side));
}
