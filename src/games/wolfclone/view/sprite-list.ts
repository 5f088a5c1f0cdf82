// Everything that faces the player, as the ray-caster's sprites.
import { FlashLimiter, SteadyPicture } from '../../../engine/flashes.ts';
import type { Point } from '../../../lib/geometry.ts';
import type { Billboard } from '../../../raycaster/scene.ts';
import type { Picture, SpriteName } from '../art/catalogue.ts';
import { type EnemyKind, isOneOf, SCENERY_KINDS, type SceneryKind } from '../level/format.ts';
import { type Arena, thingsInPlay } from '../rules/arena.ts';
import { behaviourOf, type Pose } from '../rules/breeds.ts';
import type { Cue } from '../rules/cues.ts';
import { durationOf } from '../rules/enemies.ts';
import { lengthOf, middleOf } from '../rules/geometry.ts';
import type { Barrel, Beacon, Bolt, Enemy, Pickup } from '../rules/state.ts';
import { BARREL, TICKS_PER_SECOND } from '../rules/tuning.ts';
import type { PictureCache } from './picture-cache.ts';

const TICKS_PER_FRAME = { walk: 10, watch: 40, bolt: 10, beacon: 12 } as const;
const PUFF = { ticks: 18, size: 0.55 } as const;
const BOLT_SIZE = 0.7;
/** Puffs and bolts are centred this high. */
const SHINE_HEIGHT = 0.44;
/** Nearer than this they grow no larger in the view, or each would be a flash across all of it. */
const NEAREST_SHINE = 2;
/** A puff on an enemy stands this far in front of it. */
const IN_FRONT = 0.2;
const GLOWING: readonly string[] = ['lamp', 'grow-lamp', 'crucible'];

function posesOf(kind: EnemyKind): Record<Pose, SpriteName> {
  return {
    walk: `${kind}-walk`,
    windup: `${kind}-windup`,
    attack: `${kind}-attack`,
    hurt: `${kind}-hurt`,
    defeat: `${kind}-defeat`,
    remains: `${kind}-remains`,
  };
}

const POSES: Record<EnemyKind, Record<Pose, SpriteName>> = {
  chaser: posesOf('chaser'),
  turret: posesOf('turret'),
  patroller: posesOf('patroller'),
  warden: posesOf('warden'),
  gardener: posesOf('gardener'),
  keg: posesOf('keg'),
  lurker: posesOf('lurker'),
  boss: posesOf('boss'),
};

interface Puff extends Point {
  born: number;
}

interface Scenery extends Point {
  kind: SceneryKind;
}

/** It runs in every frame, so it walks its lists with functions made once, and allocates nothing. */
export class SpriteList {
  /** Used again for each frame. Those left over have no size. */
  readonly sprites: Billboard[] = [];
  private count = 0;
  /** The share of the last tick's step that has not yet been shown. */
  private lag = 0;
  private readonly arena: Arena;
  private readonly pictures: PictureCache;
  private readonly scenery: Scenery[];
  private readonly steadyPictures = new Map<Enemy, SteadyPicture<Picture>>();
  private readonly signals = new Set<Picture>();
  private readonly puffLimiter = new FlashLimiter();
  private puff: Puff | undefined;

  constructor(arena: Arena, pictures: PictureCache) {
    this.arena = arena;
    this.pictures = pictures;
    this.scenery = thingsInPlay(arena.state.level, arena.state.difficulty).flatMap(({ kind, x, y }) =>
      isOneOf(SCENERY_KINDS, kind) ? [{ kind, ...middleOf({ x, y }) }] : [],
    );
  }

  react(cue: Cue): void {
    if (cue.kind !== 'miss' && cue.kind !== 'hit' && cue.kind !== 'fizzle') return;
    const { player, ticks } = this.arena.world;
    if (!this.puffLimiter.allows(ticks / TICKS_PER_SECOND)) return;
    const nearer = cue.kind === 'hit' ? IN_FRONT / Math.max(cue.distance, IN_FRONT) : 0;
    this.puff = { x: cue.x + (player.x - cue.x) * nearer, y: cue.y + (player.y - cue.y) * nearer, born: ticks };
  }

  update(lag: number): void {
    const { world } = this.arena;
    const before = this.count;
    this.count = 0;
    this.lag = lag;
    this.scenery.forEach(this.addScenery);
    world.beacons.forEach(this.addBeacon);
    world.barrels.forEach(this.addBarrel);
    world.enemies.forEach(this.addEnemy);
    world.pickups.forEach(this.addPickup);
    world.bolts.forEach(this.addBolt);
    if (this.puff) this.addPuff(this.puff);
    for (let spare = this.count; spare < before; spare++) (this.sprites[spare] as Billboard).size = 0;
  }

  private readonly addScenery = ({ kind, x, y }: Scenery): void => {
    this.add(this.pictures.looped(kind, 0), x, y).glows = GLOWING.includes(kind);
  };

  private readonly addBeacon = ({ lit, x, y }: Beacon): void => {
    const frame = Math.floor(this.arena.world.ticks / TICKS_PER_FRAME.beacon);
    this.add(this.pictures.looped(lit ? 'beacon-on' : 'beacon-off', frame), x, y).glows = lit;
  };

  private readonly addBarrel = ({ state, age, x, y }: Barrel): void => {
    this.add(this.pictures.looped(state === 'blown' ? 'husk' : 'barrel', 0), x, y);
    if (state !== 'blown' || age >= BARREL.burns) return;
    this.add(this.pictures.once('explosion', age, BARREL.burns), x, y).glows = true;
  };

  private readonly addEnemy = (enemy: Enemy): void => {
    const { x, y, stepX, stepY } = enemy;
    const { pose } = behaviourOf(enemy);
    const wanted = this.pictureOf(enemy);
    // A signal must be seen, however dark it is.
    if (pose === 'windup' || pose === 'attack') this.signals.add(wanted);
    const picture = this.steadyPictureOf(enemy).show(wanted, this.arena.world.ticks / TICKS_PER_SECOND);
    this.add(picture, x - stepX * this.lag, y - stepY * this.lag).glows = this.signals.has(picture);
  };

  private readonly addPickup = ({ kind, x, y }: Pickup): void => {
    this.add(this.pictures.looped(kind, 0), x, y).glows = true;
  };

  private readonly addBolt = ({ kind, ticksLeft, x, y, stepX, stepY }: Bolt): void => {
    const picture = this.pictures.looped(kind, Math.floor(ticksLeft / TICKS_PER_FRAME.bolt));
    this.shine(this.add(picture, x - stepX * this.lag, y - stepY * this.lag), BOLT_SIZE);
  };

  private addPuff({ born, x, y }: Puff): void {
    const age = this.arena.world.ticks - born;
    if (age < PUFF.ticks) this.shine(this.add(this.pictures.once('puff', age, PUFF.ticks), x, y), PUFF.size);
  }

  private shine(sprite: Billboard, size: number): void {
    const { player } = this.arena.world;
    sprite.size = size * Math.min(1, lengthOf(sprite.x - player.x, sprite.y - player.y) / NEAREST_SHINE);
    sprite.elevation = SHINE_HEIGHT - sprite.size / 2;
    sprite.glows = true;
  }

  private steadyPictureOf(enemy: Enemy): SteadyPicture<Picture> {
    const steady = this.steadyPictures.get(enemy) ?? new SteadyPicture();
    this.steadyPictures.set(enemy, steady);
    return steady;
  }

  private pictureOf(enemy: Enemy): Picture {
    const { pictures, arena } = this;
    const behaviour = behaviourOf(enemy);
    const name = POSES[enemy.kind][behaviour.pose];
    if (behaviour.pose !== 'walk') {
      const duration = Math.max(1, durationOf(arena, behaviour));
      return pictures.once(name, (enemy.age * (behaviour.times ?? 1)) % duration, duration);
    }

    const { ticks, player } = arena.world;
    if (enemy.stepX === 0 && enemy.stepY === 0) {
      const scans = enemy.kind === 'turret' && enemy.state === 'watch';
      return pictures.looped(name, scans ? Math.floor(ticks / TICKS_PER_FRAME.watch) : 0);
    }
    const isOnRound = enemy.kind === 'patroller' && enemy.state === 'watch';
    return pictures.looped(isOnRound ? sideShown(enemy, player) : name, Math.floor(ticks / TICKS_PER_FRAME.walk));
  }

  private add(picture: Picture, x: number, y: number): Billboard {
    if (this.count === this.sprites.length) this.sprites.push({ picture, x, y, size: 1, elevation: 0, glows: false });
    const sprite = this.sprites[this.count++] as Billboard;
    sprite.picture = picture;
    sprite.x = x;
    sprite.y = y;
    sprite.size = 1;
    sprite.elevation = 0;
    sprite.glows = false;
    return sprite;
  }
}

function sideShown(patroller: Enemy, player: Point): SpriteName {
  const east = patroller.x - player.x;
  const south = patroller.y - player.y;
  const away = patroller.stepX * east + patroller.stepY * south;
  const right = patroller.stepY * east - patroller.stepX * south;
  if (Math.abs(right) > Math.abs(away)) return right > 0 ? 'patroller-right' : 'patroller-left';
  return away > 0 ? 'patroller-away' : 'patroller-walk';
}
