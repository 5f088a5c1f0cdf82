import { glowOf, isHole, opaque } from '../../../raycaster/colours.ts';
import { GLOW_STEPS, type Picture } from '../../../raycaster/scene.ts';

/** What is left of the colour of a texel that glowed fully. */
const COLD_SHARE = 0.45;

const made = new WeakMap<Picture, Picture>();

/** A lamp, or a ceiling with lamps in it, as it looks while the lights are off. */
export function switchedOff(picture: Picture): Picture {
  const off = made.get(picture) ?? picture.map(cooled);
  made.set(picture, off);
  return off;
}

function cooled(texel: number): number {
  if (isHole(texel)) return texel;
  const share = 1 - ((1 - COLD_SHARE) * glowOf(texel)) / GLOW_STEPS;
  return opaque((texel & 0xff) * share, ((texel >> 8) & 0xff) * share, ((texel >> 16) & 0xff) * share);
}
