// The heads-up map: small in a corner, or open over the whole view. North is up, and the player in the middle.
import type { DrawFrame } from '../../../contract/game.ts';
import { type Context2D, type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import type { Box } from '../../../lib/geometry.ts';
import type { Camera } from '../../../raycaster/scene.ts';
import type { PickupKind } from '../level/format.ts';
import type { Arena } from '../rules/arena.ts';
import { hasSeen } from '../rules/seen.ts';
import type { Beacon, Pickup } from '../rules/state.ts';
import { type Look, MAP_ZOOM } from './look.ts';
import { CHECKPOINT_MARK, HEALTH_MARK, KEY_MARKS, PLAYER_MARK } from './map-marks.ts';
import { type Landmark, MapTexture } from './map-texture.ts';

/** Of the open map's zoom. */
const SMALL_ZOOM = 6 / MAP_ZOOM.usual;
const CORNER_RADIUS = 10;
const BACKING = 'rgb(6 10 15 / 0.6)';
const MAP_OPACITY = 0.85;

const PICKUP_MARKS: Partial<Record<PickupKind, Sprite>> = {
  ...KEY_MARKS,
  'health-small': HEALTH_MARK,
  'health-large': HEALTH_MARK,
};

export class HeadsUpMap {
  private readonly context: Context2D;
  private readonly arena: Arena;
  private readonly camera: Camera;
  private readonly mapTexture: MapTexture;
  private readonly marks: SpriteCache;
  private box: Box = { x: 0, y: 0, width: 0, height: 0 };
  private zoom = 1;

  constructor({ context, pixelRatio }: DrawFrame, arena: Arena, camera: Camera) {
    this.context = context;
    this.arena = arena;
    this.camera = camera;
    this.mapTexture = new MapTexture(arena);
    this.marks = new SpriteCache(pixelRatio);
  }

  draw(look: Look, view: Box): void {
    const { context, arena, camera, mapTexture } = this;
    const isOpen = look.map === 'open';
    const box = isOpen ? view : look.corner;
    const zoom = look.mapZoom * (isOpen ? 1 : SMALL_ZOOM);
    this.box = box;
    this.zoom = zoom;
    mapTexture.update();

    context.save();
    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height, isOpen ? 0 : CORNER_RADIUS);
    context.fillStyle = BACKING;
    context.fill();
    context.clip();
    context.translate(box.x + box.width / 2, box.y + box.height / 2);
    context.imageSmoothingEnabled = false;
    context.globalAlpha = MAP_OPACITY;
    context.drawImage(
      mapTexture.context.canvas,
      -camera.x * zoom,
      -camera.y * zoom,
      arena.width * zoom,
      arena.height * zoom,
    );
    context.imageSmoothingEnabled = true;
    context.globalAlpha = 1;
    mapTexture.landmarks.forEach(this.drawLandmark);
    arena.world.beacons.forEach(this.drawBeacon);
    arena.world.pickups.forEach(this.drawPickup);
    context.rotate(camera.angle);
    this.marks.draw(context, PLAYER_MARK, 0, 0);
    context.restore();
  }

  private readonly drawLandmark = ({ mark, x, y }: Landmark): void => this.drawMark(mark, x, y);

  private readonly drawBeacon = ({ x, y }: Beacon): void =>
    this.drawMark(CHECKPOINT_MARK, Math.floor(x), Math.floor(y));

  private readonly drawPickup = ({ kind, x, y }: Pickup): void => {
    const mark = PICKUP_MARKS[kind];
    if (mark) this.drawMark(mark, Math.floor(x), Math.floor(y));
  };

  private drawMark(mark: Sprite, column: number, row: number): void {
    const { arena, camera, box, zoom } = this;
    const x = (column + 0.5 - camera.x) * zoom;
    const y = (row + 0.5 - camera.y) * zoom;
    const isInBox = Math.abs(x) < box.width / 2 && Math.abs(y) < box.height / 2;
    if (isInBox && hasSeen(arena.state, row * arena.width + column)) this.marks.draw(this.context, mark, x, y);
  }
}
