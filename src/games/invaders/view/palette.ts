import type { PixelFilter } from '../../../engine/sprites.ts';

export const PALETTES = ['colour', 'greys', 'mono'] as const;
export type Palette = (typeof PALETTES)[number];

/** The order in which the dots of a 4 x 4 tile turn white as a tone brightens. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
/** Tones outside this range go to plain black or white, which keeps the sky clear and the outlines whole. */
const MONO_RANGE = { black: 58, white: 190 };
const PLAIN_INKS = { greys: '#d2d2d2', mono: '#fff' };

function brightnessAt(data: Uint8ClampedArray, index: number): number {
  return 0.3 * (data[index] ?? 0) + 0.59 * (data[index + 1] ?? 0) + 0.11 * (data[index + 2] ?? 0);
}

function toGreys({ data }: ImageData): void {
  for (let index = 0; index < data.length; index += 4) {
    const grey = brightnessAt(data, index);
    data[index] = grey;
    data[index + 1] = grey;
    data[index + 2] = grey;
  }
}

function toMono({ data, width }: ImageData, dot: number): void {
  for (let index = 0; index < data.length; index += 4) {
    const column = Math.floor(((index / 4) % width) / dot);
    const row = Math.floor(index / 4 / width / dot);
    const step = ((DITHER[(row % 4) * 4 + (column % 4)] ?? 0) + 0.5) / DITHER.length;
    const threshold = MONO_RANGE.black + step * (MONO_RANGE.white - MONO_RANGE.black);
    const tone = brightnessAt(data, index) > threshold ? 255 : 0;
    data[index] = tone;
    data[index + 1] = tone;
    data[index + 2] = tone;
    data[index + 3] = (data[index + 3] ?? 0) > 140 ? 255 : 0;
  }
}

/** For what is drawn straight onto the screen, past the filter. */
export function inkOf(palette: Palette, colour: string): string {
  return palette === 'colour' ? colour : PLAIN_INKS[palette];
}

/** Everything is painted once, in colour. The other two palettes are made from that. */
export function pixelFilterOf(palette: Palette, pixelRatio: number): PixelFilter | undefined {
  if (palette === 'greys') return toGreys;
  const dot = Math.max(1, Math.round(pixelRatio / 1.5));
  return palette === 'mono' ? (pixels) => toMono(pixels, dot) : undefined;
}
