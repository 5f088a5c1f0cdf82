// Painting all of a level's pictures takes longer than its opening may. So the first frame paints what can be seen
// from where the player stands, and the rest follows one by one while the game waits for Play.
import { at, range } from '../../../lib/numbers.ts';
import { GUN_NAMES, SPRITE_NAMES, type SpriteName } from '../art/catalogue.ts';
import { gun } from '../art/pictures.ts';
import { WEAPONS } from '../level/format.ts';
import { type Arena, cellOf, SIGHT } from '../rules/arena.ts';
import { castRay } from '../rules/rays.ts';
import type { PictureCache } from './picture-cache.ts';

/** Wider than any focal length shows. */
const FIELD_OF_VIEW = 2.2;
const RAYS = 200;
const RANGE = 48;
const EFFECTS: readonly SpriteName[] = [
  'puff',
  'bolt',
  'orb',
  'explosion',
  'husk',
  'charge',
  'spark',
  'drop',
  'aura',
  'ammo',
  'beacon-off',
  'beacon-on',
];

/** `onTexture` is called whenever a texture that was deferred is ready. */
export function paintAhead(arena: Arena, pictures: PictureCache, onTexture: () => void): void {
  const { level, world } = arena.state;
  const cells = cellsInView(arena);
  const texturesInView = new Set([...cells].map((cell) => at(arena.blocks, cell).picture));
  const everything = [...level.things, ...world.enemies];
  const spritesInView = spritesOf(everything.filter((thing) => cells.has(cellOf(arena, thing))));
  const textures = Object.values(level.legend)
    .map((block) => block.picture)
    .filter((picture) => !texturesInView.has(picture));
  const sprites = spritesOf(everything);
  const weapons = WEAPONS.filter(
    (weapon) => world.player.weapons.includes(weapon) || sprites.includes(`weapon-${weapon}`),
  );
  for (const name of textures) pictures.deferredTextures.add(name);
  for (const name of sprites.filter((name) => !spritesInView.includes(name))) pictures.deferredSprites.add(name);

  doInTurn([
    () => gun(world.player.weapon, 'fire', pictures.kids),
    ...textures.map((name) => (): void => {
      pictures.deferredTextures.delete(name);
      pictures.texture(name);
      onTexture();
    }),
    ...[...sprites, ...EFFECTS].map((name) => (): void => {
      pictures.deferredSprites.delete(name);
      pictures.sprite(name);
    }),
    ...weapons.flatMap((weapon) => GUN_NAMES.map((name) => () => gun(weapon, name, pictures.kids))),
  ]);
}

function cellsInView(arena: Arena): Set<number> {
  const { player } = arena.world;
  const cells = new Set([cellOf(arena, player)]);
  for (const ray of range(RAYS)) {
    castRay(arena, player, player.angle + (ray / RAYS - 0.5) * FIELD_OF_VIEW, RANGE, SIGHT, (_, cell) =>
      cells.add(cell),
    );
  }
  return cells;
}

/** An enemy's pictures all begin with its kind. */
function spritesOf(things: { kind: string }[]): SpriteName[] {
  const kinds = [...new Set(things.map(({ kind }) => kind))];
  return SPRITE_NAMES.filter((name) => kinds.some((kind) => name === kind || name.startsWith(`${kind}-`)));
}

function doInTurn([job, ...rest]: (() => unknown)[]): void {
  if (!job) return;
  setTimeout(() => {
    job();
    doInTurn(rest);
  });
}
