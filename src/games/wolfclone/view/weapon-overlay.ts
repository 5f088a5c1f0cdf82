// The weapon in the player's hands.
import { SteadyPicture } from '../../../engine/flashes.ts';
import { at, range } from '../../../lib/numbers.ts';
import { type Overlay, PICTURE_SIZE } from '../../../raycaster/scene.ts';
import { GUN_SIZE, type Picture } from '../art/catalogue.ts';
import { gun } from '../art/pictures.ts';
import type { Weapon } from '../level/format.ts';
import type { World } from '../rules/state.ts';
import { TICKS_PER_SECOND } from '../rules/tuning.ts';
import { ARSENAL } from '../rules/weapons.ts';

/** The ray-caster's pictures are smaller than the gun's, which is therefore cut into tiles. */
const TILES_ACROSS = GUN_SIZE / PICTURE_SIZE;
const TICKS_PER_FLAME = 10;
/** In heights of the view. */
const SWAY = 0.022;
/** In heights of the weapon: how far below a new one starts, and how far a heavy one dips between shots. */
const LOWERED = 0.45;
const KICK = 0.04;
const TICKS_TO_RAISE = 14;

/** How the player is moving: the phase of the stride, and from 0 to 1 how much it shows, and how far they have sunk. */
export interface Gait {
  stride: number;
  swing: number;
  sunk: number;
  /** From 0 to 1, how far the weapon has been put away. */
  stowed: number;
}

export class WeaponOverlay {
  readonly overlays: Overlay[] = [];
  private readonly kids: boolean;
  private readonly steady = new SteadyPicture<Picture[]>();
  private readonly resting = new Map<Weapon, Picture[]>();
  private readonly firing = new Map<Weapon, Picture[][]>();
  private weapon: Weapon | undefined;
  private raisedAt = -Infinity;

  constructor(kids: boolean) {
    this.kids = kids;
  }

  /** While the gun fires, its frames take turns and it never rests: a steady flame, not a flashing one. */
  update({ player, ticks }: World, gait: Gait, size: number, calm: boolean): void {
    const { weapon, reload } = player;
    if (weapon !== this.weapon) this.raisedAt = this.weapon === undefined ? -Infinity : ticks;
    this.weapon = weapon;
    const sinceShot = ARSENAL[weapon].interval - reload;
    // A reload that another weapon began shows nothing.
    const hasFired = reload > 0 && sinceShot >= 0 && sinceShot <= ticks - this.raisedAt;
    const flicker = calm ? 0 : Math.floor(ticks / TICKS_PER_FLAME);
    const isAflame = hasFired && sinceShot < TICKS_PER_FLAME;
    const wanted = isAflame ? this.flame(weapon, weapon === 'gun' ? flicker : 0) : this.atRest(weapon);
    const tiles = this.steady.show(wanted, ticks / TICKS_PER_SECOND);

    const lowered = Math.max(0, 1 - (ticks - this.raisedAt) / TICKS_TO_RAISE) ** 2 * LOWERED;
    const kick = hasFired && weapon !== 'gun' ? Math.sin((Math.PI * sinceShot) / ARSENAL[weapon].interval) * KICK : 0;
    const right = Math.sin(gait.stride) * SWAY * gait.swing;
    const down =
      Math.cos(gait.stride) ** 2 * SWAY * gait.swing + (gait.sunk + gait.stowed + (calm ? 0 : lowered + kick)) * size;
    for (let tile = 0; tile < tiles.length; tile++) {
      const picture = at(tiles, tile);
      if (tile === this.overlays.length) this.overlays.push({ picture, right: 0, down: 0, size: 0 });
      const overlay = at(this.overlays, tile);
      overlay.picture = picture;
      overlay.size = size / TILES_ACROSS;
      overlay.right = right + ((tile % TILES_ACROSS) - (TILES_ACROSS - 1) / 2) * overlay.size;
      overlay.down = down - (TILES_ACROSS - 1 - Math.floor(tile / TILES_ACROSS)) * overlay.size;
    }
  }

  private atRest(weapon: Weapon): Picture[] {
    if (!this.resting.has(weapon)) this.resting.set(weapon, tilesOf(at(gun(weapon, 'rest', this.kids), 0)));
    return this.resting.get(weapon) as Picture[];
  }

  private flame(weapon: Weapon, count: number): Picture[] {
    if (!this.firing.has(weapon)) this.firing.set(weapon, gun(weapon, 'fire', this.kids).map(tilesOf));
    const frames = this.firing.get(weapon) as Picture[][];
    return at(frames, count % frames.length);
  }
}

function tilesOf(picture: Picture): Picture[] {
  return range(TILES_ACROSS ** 2).map((tile) => {
    const corner = (Math.floor(tile / TILES_ACROSS) * GUN_SIZE + (tile % TILES_ACROSS)) * PICTURE_SIZE;
    return new Uint32Array(PICTURE_SIZE ** 2).map((_, index) =>
      at(picture, corner + Math.floor(index / PICTURE_SIZE) * GUN_SIZE + (index % PICTURE_SIZE)),
    );
  });
}
