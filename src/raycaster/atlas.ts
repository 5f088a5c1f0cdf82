// Pictures are shaded in advance, so drawing a pixel is one read and one write. A sheet is one picture at one detail
// in one light. It is made when a frame first needs it, and a full atlas is simply emptied and refilled.
import { glowOf, opaque, withAlpha } from './colours.ts';
import { eye, FULL_LIGHT, TO_BE_LIT } from './eye.ts';
import { type Material, reductionOf } from './materials.ts';
import { ATLAS_START, memory, TEXEL_MARGIN, WHOLE_SHARE } from './memory.ts';
import { GLOW_STEPS, type ImageSettings, type Scene } from './scene.ts';

/** The alpha of a sheet that is still to be lit is the least light on each texel, and this is all but 1. */
const FULL_GLOW = 63;
/** The distance between two values of a 4-bit channel. */
const AMIGA_STEP = 17;

/** What each value of a channel is finally shown as. */
const tones = new Uint8Array(256);

/** A lit scene has one sheet for all depths. For each step of light: what is left of a colour, and the haze added. */
export const clearShares = new Int32Array(FULL_LIGHT + 1);
export const hazes = new Int32Array(FULL_LIGHT + 1);

export const atlas = {
  /** Goes up whenever the atlas is emptied, which makes every earlier sheet void. */
  generation: 1,
  end: ATLAS_START,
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
  fillHazes();
  empty();
}

/** Where a sheet starts in `texels`. Ask again after any other sheet has been asked for, or watch the generation. */
export function sheetOf(material: Material, detail: number, lightIfEven: number): number {
  const light = eye.isLit ? TO_BE_LIT : lightIfEven;
  const sheet = material.sheets[detail * (TO_BE_LIT + 1) + light] ?? 0;
  return sheet !== 0 && material.generation === atlas.generation ? sheet : addSheet(material, detail, light);
}

function fillHazes(): void {
  for (let light = 0; light <= FULL_LIGHT; light++) {
    const haze = (shift: number): number => tone(((atlas.haze >> shift) & 0xff) * (FULL_LIGHT - light));
    hazes[light] = opaque(haze(16), haze(8), haze(0));
    clearShares[light] = (light / FULL_LIGHT) ** (1 / atlas.brightness) * (WHOLE_SHARE - 1);
  }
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
  if (light === TO_BE_LIT) shadeToBeLit(source, sheet);
  else shade(source, sheet, light);
  atlas.end += source.length;
  material.sheets[detail * (TO_BE_LIT + 1) + light] = sheet;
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

function shadeToBeLit(source: Int32Array, sheet: number): void {
  const { texels } = memory;
  shade(source, sheet, FULL_LIGHT);
  for (let index = 0; index < source.length; index++) {
    const glow = (glowOf(source[index] ?? 0) * FULL_GLOW) / GLOW_STEPS;
    texels[sheet + index] = withAlpha(texels[sheet + index] ?? 0, glow);
  }
}

function tone(litValue: number): number {
  return tones[(litValue / FULL_LIGHT) | 0] ?? 0;
}
