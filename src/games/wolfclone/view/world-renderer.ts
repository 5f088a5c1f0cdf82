// What the player sees, as pixels. It touches no canvas, so it runs anywhere.
import { SteadyPicture } from '../../../engine/flashes.ts';
import { clamp, mix } from '../../../lib/numbers.ts';
import { render } from '../../../raycaster/render.ts';
import type { Camera, Image, ImageSettings, Scene } from '../../../raycaster/scene.ts';
import { LevelLight } from '../light/level-light.ts';
import type { Arena } from '../rules/arena.ts';
import type { Cue } from '../rules/cues.ts';
import { lengthOf } from '../rules/geometry.ts';
import type { Enemy } from '../rules/state.ts';
import { isOutside } from '../rules/surroundings.ts';
import { PLAYER, TICKS_PER_SECOND } from '../rules/tuning.ts';
import { PictureCache } from './picture-cache.ts';
import { animateScene, buildScene } from './scene.ts';
import { SpriteList } from './sprite-list.ts';
import { type Gait, WeaponOverlay } from './weapon-overlay.ts';

const EYE_HEIGHT = { standing: 0.5, fallen: 0.2, bob: 0.014 } as const;
const SECONDS_TO_SINK = 0.6;
/** Under the open sky, with nothing in pursuit, the weapon is put away. */
const SECONDS_TO_STOW = 1.5;
const SECONDS_TO_DRAW = 0.1;
/** Radians of stride to a block walked. */
const STRIDE = 2.1;
/** The gun's height, as a share of the view's height or of its width, whichever makes it smaller. */
const GUN_SHARE = { height: 0.62, width: 0.66 } as const;

export interface RenderSettings extends ImageSettings {
  /** In widths of the image. */
  focalLength: number;
  headBob: boolean;
  lighting: boolean;
}

export interface FrameTiming {
  elapsed: number;
  blend: number;
  calm: boolean;
}

function isNoThreat({ health, sees }: Enemy): boolean {
  return health === 0 || !sees;
}

export class WorldRenderer {
  readonly arena: Arena;
  readonly camera: Camera = { x: 0, y: 0, angle: 0, eyeHeight: EYE_HEIGHT.standing, focalLength: 1 };
  readonly gait: Gait = { stride: 0, swing: 0, sunk: 0, stowed: 0 };
  private readonly spriteList: SpriteList;
  readonly pictures: PictureCache;
  private readonly weapon: WeaponOverlay;
  private readonly light: LevelLight | undefined;
  private scene: Scene | undefined;
  private revision = 0;
  /** Wirings could otherwise switch the lamps fast enough to flash. */
  private readonly steadyLamps = new SteadyPicture<boolean>();
  private areLampsOn = true;

  constructor(arena: Arena, kids: boolean) {
    this.arena = arena;
    this.pictures = new PictureCache(kids);
    this.spriteList = new SpriteList(arena, this.pictures);
    this.weapon = new WeaponOverlay(kids);
    const { ambient } = arena.state.level;
    this.light = ambient === undefined ? undefined : new LevelLight(arena, ambient, kids);
  }

  react(cue: Cue): void {
    this.spriteList.react(cue);
    this.light?.react(cue);
  }

  /** For when the cache has a new texture. */
  invalidateScene(): void {
    this.scene = undefined;
  }

  render(settings: RenderSettings, timing: FrameTiming): Image {
    const { arena, pictures, weapon } = this;
    const areLampsOn = this.steadyLamps.show(arena.world.lightsOn, arena.world.ticks / TICKS_PER_SECOND);
    if (!this.scene || this.revision !== arena.revision || this.areLampsOn !== areLampsOn) {
      this.scene = buildScene(arena, pictures, areLampsOn);
      this.areLampsOn = areLampsOn;
      this.revision = arena.revision;
    }
    const { scene } = this;
    const lag = arena.state.phase === 'playing' ? 1 - timing.blend : 0;
    this.walk(settings, timing);
    this.placeCamera(settings, lag);
    this.spriteList.update(lag, areLampsOn);
    const gunSize = Math.min(GUN_SHARE.height, (GUN_SHARE.width * settings.width) / settings.height);
    if (!pictures.isGunDeferred) weapon.update(arena.world, this.gait, gunSize, timing.calm);
    scene.lighting = settings.lighting ? this.light?.update(this.camera, areLampsOn, timing.calm) : undefined;
    animateScene(scene, arena);
    scene.sprites = this.spriteList.sprites;
    scene.overlays = weapon.overlays;
    return render(scene, this.camera, settings);
  }

  private walk(settings: RenderSettings, { elapsed, calm }: FrameTiming): void {
    const { gait } = this;
    const { player, enemies } = this.arena.world;
    const speed = lengthOf(player.stepX, player.stepY);
    gait.stride += speed * TICKS_PER_SECOND * elapsed * STRIDE;
    gait.swing = settings.headBob && !calm ? Math.min(1, speed / PLAYER.walkSpeed) : 0;
    const isAtPeace = isOutside(this.arena) && player.reload === 0 && enemies.every(isNoThreat);
    gait.stowed = clamp(gait.stowed + elapsed / (isAtPeace ? SECONDS_TO_STOW : -SECONDS_TO_DRAW), 0, 1);
    if (this.arena.state.phase === 'down') gait.sunk = calm ? 1 : Math.min(1, gait.sunk + elapsed / SECONDS_TO_SINK);
  }

  private placeCamera(settings: RenderSettings, lag: number): void {
    const { camera, gait } = this;
    const { player } = this.arena.world;
    const bob = Math.cos(2 * gait.stride) * EYE_HEIGHT.bob * gait.swing;
    camera.x = player.x - player.stepX * lag;
    camera.y = player.y - player.stepY * lag;
    camera.angle = player.angle - player.spin * lag;
    camera.eyeHeight = mix(EYE_HEIGHT.standing + bob, EYE_HEIGHT.fallen, gait.sunk ** 2);
    camera.focalLength = settings.focalLength;
  }
}
