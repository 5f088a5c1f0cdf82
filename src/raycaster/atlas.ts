// Pictures are shaded in advance, so drawing a pixel is one read and one write. A sheet is one picture at one detail
// in one light. It is made when a frame first needs it, and a full atlas is simply emptied and refilled.
import { glowOf, opaque, withAlpha } from './colours.ts';
import { eye, FULL_LIGHT } from './eye.ts';
import { type Material, reductionOf } from './materials.ts';
import { ATLAS_START, memory, TEXEL_MARGIN } from './memory.ts';
import { GLOW_STEPS, type ImageSettings, type Scene } from './scene.ts';

/** In a lit scene a sheet's alpha is the least light on the texel, and this is all but 1. */
export const FULL_GLOW = 63;
/** The distance between two values of a 4-bit channel. */
const AMIGA_STEP = 17;

/** What each value of a channel is finally shown as. */
const tones = new Uint8Array(256);

export const atlas = {
  /** Goes up whenever the atlas is emptied, which makes every earlier sheet void. */
  generation: 1,
  end: ATLAS_START,
  haze: -1,
  brightness: 0,
  look: '',
  isLit: false,
};

export function setColours(scene: Scene, settings: ImageSettings): void {
  const hasSameTones = settings.brightness === atlas.brightness && settings.look === atlas.look;
  if (hasSameTones && scene.haze === atlas.haze && eye.isLit === atlas.isLit) return;
  atlas.isLit = eye.isLit;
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
  atlas.end = ATLAS_START;
}

function addSheet(material: Material, detail: number, light: number): number {
  const source = reductionOf(material, detail).texels;
  if (atlas.end + source.length > memory.texels.length - TEXEL_MARGIN) empty();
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
  const { isLit } = atlas;
  const hazeRed = (atlas.haze >> 16) & 0xff;
  const hazeGreen = (atlas.haze >> 8) & 0xff;
  const hazeBlue = atlas.haze & 0xff;
  for (let index = 0; index < source.length; index++) {
    const texel = source[index] ?? 0;
    const glow = isLit ? glowOf(texel) : 0;
    // A full glow is half as hazy as what is round it.
    const clear = light + (((FULL_LIGHT - light) * glow) >> 5);
    const hazy = FULL_LIGHT - clear;
    const red = tone((texel & 0xff) * clear + hazeRed * hazy);
    const green = tone(((texel >> 8) & 0xff) * clear + hazeGreen * hazy);
    const blue = tone(((texel >> 16) & 0xff) * clear + hazeBlue * hazy);
    const colour = opaque(red, green, blue);
    texels[sheet + index] = isLit ? withAlpha(colour, (glow * FULL_GLOW) / GLOW_STEPS) : colour;
  }
}

function tone(litValue: number): number {
  return tones[(litValue / FULL_LIGHT) | 0] ?? 0;
}
