// Each picture is painted when first asked for, and kept. Callers share the frames, so none may write to them.
import type { Weapon } from '../level/format.ts';
import { type GunName, type Picture, SPRITES, type SpriteName, type TextureName } from './catalogue.ts';
import { paintHeldGun, paintSprite } from './sprites/index.ts';
import { paintTexture } from './textures/index.ts';

const painted = new Map<string, Picture[]>();

function cached(key: string, paint: () => Picture[]): Picture[] {
  const frames = painted.get(key) ?? paint();
  painted.set(key, frames);
  return frames;
}

/** The frames of a wall, door, floor or ceiling. */
export function texture(name: TextureName): Picture[] {
  return cached(`texture ${name}`, () => paintTexture(name));
}

/** The frames of a thing that faces the player. */
export function sprite(name: SpriteName, kids: boolean): Picture[] {
  const isSwapped = kids && SPRITES[name].violent;
  return cached(`sprite ${name} ${isSwapped}`, () => paintSprite(name, isSwapped));
}

/** The frames of a weapon in the player's hands, `GUN_SIZE` pixels square. */
export function gun(weapon: Weapon, name: GunName, kids: boolean): Picture[] {
  return cached(`gun ${weapon} ${name} ${kids}`, () => paintHeldGun(weapon, name, kids));
}
