// The pictures in the help, made of the game's own art.

import { onBackground } from '../../../engine/painting.ts';
import { createContext, type Sprite } from '../../../engine/sprites.ts';
import { at } from '../../../lib/numbers.ts';
import { PICTURE_SIZE, type Picture, type SpriteName, type TextureName } from '../art/catalogue.ts';
import { sprite, texture } from '../art/pictures.ts';
import { WEAPON_PICKUPS } from '../level/format.ts';

const WAYS_ON: TextureName[] = ['door-circle', 'switch-off', 'store-worn', 'exit'];

const MACHINES: SpriteName[] = ['chaser-windup', 'turret-windup', 'patroller-windup', 'barrel'];

const TRICKY_MACHINES: SpriteName[] = ['keg-windup', 'warden-walk', 'lurker-windup', 'gardener-windup'];

const SUPPLIES: SpriteName[] = ['health-large', 'ammo', 'treasure', 'beacon-on'];

export const BACKDROP = '#39434f';

function rowOf(pictures: Picture[]): Sprite {
  const width = pictures.length * PICTURE_SIZE;
  return onBackground(width, PICTURE_SIZE, BACKDROP, (context) => {
    const row = createContext(width, PICTURE_SIZE);
    for (const [index, picture] of pictures.entries()) {
      const bytes = new Uint8ClampedArray(picture.slice().buffer);
      row.putImageData(new ImageData(bytes, PICTURE_SIZE), index * PICTURE_SIZE, 0);
    }
    context.imageSmoothingEnabled = false;
    context.drawImage(row.canvas, -width / 2, -PICTURE_SIZE / 2);
  });
}

type Diagram = 'waysOn' | 'machines' | 'trickyMachines' | 'weapons' | 'supplies';

export function diagramsFor(kids: boolean): Record<Diagram, Sprite> {
  const spritesOf = (names: SpriteName[]): Sprite => rowOf(names.map((name) => at(sprite(name, kids), 0)));
  const waysOn = rowOf(WAYS_ON.map((name) => at(texture(name), 0)));
  return {
    waysOn,
    machines: spritesOf(MACHINES),
    trickyMachines: spritesOf(TRICKY_MACHINES),
    weapons: spritesOf(['ammo', ...WEAPON_PICKUPS]),
    supplies: spritesOf(SUPPLIES),
  };
}
