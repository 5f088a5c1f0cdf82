// The gun in the player's hands.
import { SteadyPicture } from '../../../engine/flashes.ts';
import { at, range } from '../../../lib/numbers.ts';
import { type Overlay, PICTURE_SIZE } from '../../../raycaster/scene.ts';
import { GUN_SIZE, type Picture } from '../art/catalogue.ts';
import { gun } from '../art/pictures.ts';
import type { World } from '../rules/state.ts';
import { TICKS_PER_SECOND } from '../rules/tuning.ts';

/** The ray-caster's pictures are smaller than the gun's, which is therefore cut into tiles. */
const TILES_ACROSS = GUN_SIZE / PICTURE_SIZE;
const TICKS_PER_FLAME = 10;
/** In heights of the view. */
const SWAY = 0.022;

/** How the player is moving: the phase of the stride, and from 0 to 1 how much it shows, and how far they have sunk. */
export interface Gait {
  stride: number;
  swing: number;
  sunk: number;
}

export class WeaponOverlay {
  readonly overlays: Overlay[] = [];
  private readonly kids: boolean;
  private readonly steady = new SteadyPicture<Picture[]>();
  private resting: Picture[] | undefined;
  private firing: Picture[][] | undefined;

  constructor(kids: boolean) {
    this.kids = kids;
  }

  /** While the gun fires, its frames take turns and it never rests: a steady flame, not a flashing one. */
  update({ player, ticks }: World, gait: Gait, size: number, calm: boolean): void {
    const resting = this.resting ?? this.prepare();
    const wanted = player.reload > 0 ? this.flame(calm ? 0 : Math.floor(ticks / TICKS_PER_FLAME)) : resting;
    const tiles = this.steady.show(wanted, ticks / TICKS_PER_SECOND);
    const right = Math.sin(gait.stride) * SWAY * gait.swing;
    const down = Math.cos(gait.stride) ** 2 * SWAY * gait.swing + gait.sunk * size;
    for (let tile = 0; tile < tiles.length; tile++) {
      const overlay = at(this.overlays, tile);
      overlay.picture = at(tiles, tile);
      overlay.size = size / TILES_ACROSS;
      overlay.right = right + ((tile % TILES_ACROSS) - (TILES_ACROSS - 1) / 2) * overlay.size;
      overlay.down = down - (TILES_ACROSS - 1 - Math.floor(tile / TILES_ACROSS)) * overlay.size;
    }
  }

  private prepare(): Picture[] {
    this.resting = tilesOf(at(gun('rest', this.kids), 0));
    this.overlays.push(...this.resting.map((picture) => ({ picture, right: 0, down: 0, size: 0 })));
    return this.resting;
  }

  private flame(count: number): Picture[] {
    this.firing ??= gun('fire', this.kids).map(tilesOf);
    return at(this.firing, count % this.firing.length);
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
