// Pictures are shaded in advance, so drawing a pixel is one read and one write. A sheet is one picture at one detail
// in one light. It is made when a frame first needs it, and a full atlas is simply emptied and refilled.
import { opaque } from './colours.ts';
import { FULL_LIGHT } from './eye.ts';
import { type Material, reductionOf } from './materials.ts';
import { FRACTION_BITS, memory } from './memory.ts';
import type { ImageSettings, Scene } from './scene.ts';

/** A wall's band may read past its line, by at most as many texels as a place can count. */
const MARGIN = 2 ** (32 - FRACTION_BITS);
/** The distance between two values of a 4-bit channel. */
const AMIGA_STEP = 17;

/** What each value of a channel is finally shown as. */
const tones = new Uint8Array(256);

export const atlas = {
  /** Goes up whenever the atlas is emptied, which makes every earlier sheet void. */
  generation: 1,
  end: MARGIN,
  haze: -1,
  brightness: 0,
  look: '',
};

export function setColours(scene: Scene, settings: ImageSettings): void {
  if (scene.haze === atlas.haze && settings.brightness === atlas.brightness && settings.look === atlas.look) return;
  atlas.haze = scene.haze;
  atlas.brightness = settings.brightness;
  atlas.look = settings.look;
  const step = settings.look === 'amiga' ? AMIGA_STEP : 1;
  for (let value = 0; value < tones.length; value++) {
    const lifted = 255 * (value / 255) ** (1 / settings.brightness);
    tones[value] = Math.round(lifted / step) * step;
  }
  empty();
}

/** Where a sheet starts in `texels`. Ask again after any other sheet has been asked for, or watch the generation. */
export function sheetOf(material: Material, detail: number, light: number): number {
  const sheet = material.sheets[detail * (FULL_LIGHT + 1) + light] ?? 0;
  return sheet !== 0 && material.generation === atlas.generation ? sheet : addSheet(material, detail, light);
}

function empty(): void {
  atlas.generation++;
  atlas.end = MARGIN;
}

function addSheet(material: Material, detail: number, light: number): number {
  const source = reductionOf(material, detail).texels;
  if (atlas.end + source.length > memory.texels.length - MARGIN) empty();
  if (material.generation !== atlas.generation) {
    material.sheets.fill(0);
    material.generation = atlas.generation;
  }
  const sheet = atlas.end;
  shade(source, sheet, light);
  atlas.end += source.length;
  material.sheets[detail * (FULL_LIGHT + 1) + light] = sheet;
  return sheet;
}

function shade(source: Int32Array, sheet: number, light: number): void {
  const { texels } = memory;
  const hazeRed = ((atlas.haze >> 16) & 0xff) * (FULL_LIGHT - light);
  const hazeGreen = ((atlas.haze >> 8) & 0xff) * (FULL_LIGHT - light);
  const hazeBlue = (atlas.haze & 0xff) * (FULL_LIGHT - light);
  for (let index = 0; index < source.length; index++) {
    const texel = source[index] ?? 0;
    const red = tone((texel & 0xff) * light + hazeRed);
    const green = tone(((texel >> 8) & 0xff) * light + hazeGreen);
    const blue = tone(((texel >> 16) & 0xff) * light + hazeBlue);
    texels[sheet + index] = opaque(red, green, blue);
  }
}

function tone(litValue: number): number {
  return tones[(litValue / FULL_LIGHT) | 0] ?? 0;
}
