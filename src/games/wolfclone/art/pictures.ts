import { range } from '../../../engine/numbers.ts';
import {
  GUN_SIZE,
  GUNS,
  type GunName,
  PICTURE_SIZE,
  type Picture,
  SPRITES,
  type SpriteName,
  TEXTURES,
  type TextureName,
} from './catalogue.ts';

function blank(size: number, holes: boolean): Picture {
  return new Uint32Array(size * size).map((_, index) => (holes && index % 16 < 12 ? 0 : 0xff707070 + (index % 61)));
}

/** The frames of a wall, door, floor or ceiling. */
export function texture(name: TextureName): Picture[] {
  return range(TEXTURES[name].frames).map(() => blank(PICTURE_SIZE, TEXTURES[name].holes));
}

/** The frames of a thing that faces the player. */
export function sprite(name: SpriteName, _kids: boolean): Picture[] {
  return range(SPRITES[name].frames).map(() => blank(PICTURE_SIZE, true));
}

/** The frames of the gun in the player's hands, `GUN_SIZE` pixels square. */
export function gun(name: GunName, _kids: boolean): Picture[] {
  return range(GUNS[name].frames).map(() => blank(GUN_SIZE, true));
}
