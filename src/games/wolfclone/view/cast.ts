// Everything that faces the player, as the ray-caster's sprites.
import type { Camera, Sprite } from '../../../raycaster/scene.ts';
import type { Picture, SpriteName } from '../art/catalogue.ts';
import { type EnemyKind, isOneOf, SCENERY_KINDS, type SceneryKind } from '../level/format.ts';
import { type Arena, thingsInPlay } from '../rules/arena.ts';
import { behaviourOf, type Pose } from '../rules/breeds.ts';
import type { Cue } from '../rules/cues.ts';
import { durationOf } from '../rules/enemies.ts';
import { middleOf } from '../rules/geometry.ts';
import type { Body, Enemy, Point } from '../rules/state.ts';
import { BARREL } from '../rules/tuning.ts';
import type { Wardrobe } from './wardrobe.ts';

const TICKS_PER_FRAME = { walk: 9, watch: 40, bolt: 10, beacon: 12 } as const;
const PUFF = { ticks: 12, size: 0.55, elevation: 0.18, mostAtOnce: 16 } as const;
const BOLT = { size: 0.7, elevation: 0.08 } as const;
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
  boss: posesOf('boss'),
};

interface Puff extends Point {
  born: number;
}

export class Cast {
  /** Used again for each frame. Those left over have no size. */
  readonly sprites: Sprite[] = [];
  private count = 0;
  private readonly arena: Arena;
  private readonly scenery: (Point & { kind: SceneryKind })[];
  private readonly puffs: Puff[] = [];

  constructor(arena: Arena) {
    this.arena = arena;
    this.scenery = thingsInPlay(arena.state.level, arena.state.difficulty).flatMap(({ kind, x, y }) =>
      isOneOf(SCENERY_KINDS, kind) ? [{ kind, ...middleOf({ x, y }) }] : [],
    );
  }

  react(cue: Cue): void {
    if (cue.what !== 'miss' && cue.what !== 'hit' && cue.what !== 'fizzle') return;
    const { player, ticks } = this.arena.world;
    const nearer = cue.what === 'hit' ? IN_FRONT / Math.max(cue.distance, IN_FRONT) : 0;
    this.puffs.push({ x: cue.x + (player.x - cue.x) * nearer, y: cue.y + (player.y - cue.y) * nearer, born: ticks });
    if (this.puffs.length > PUFF.mostAtOnce) this.puffs.shift();
  }

  /** `lag` is the share of the last tick's step that has not yet been shown. */
  arrange(wardrobe: Wardrobe, camera: Camera, lag: number): void {
    const { world } = this.arena;
    const before = this.count;
    this.count = 0;
    this.arrangeFixtures(wardrobe);
    for (const enemy of world.enemies) this.addMoving(this.pictureOf(enemy, wardrobe, camera), enemy, lag);
    for (const bolt of world.bolts) {
      const picture = wardrobe.looped(bolt.kind, Math.floor(bolt.ticksLeft / TICKS_PER_FRAME.bolt));
      shine(this.addMoving(picture, bolt, lag), BOLT);
    }
    for (const puff of this.puffs) {
      const age = world.ticks - puff.born;
      if (age < PUFF.ticks) shine(this.add(wardrobe.once('puff', age, PUFF.ticks), puff), PUFF);
    }
    for (let spare = this.count; spare < before; spare++) (this.sprites[spare] as Sprite).size = 0;
  }

  private arrangeFixtures(wardrobe: Wardrobe): void {
    const { pickups, beacons, barrels, ticks } = this.arena.world;
    for (const piece of this.scenery) {
      this.add(wardrobe.looped(piece.kind, 0), piece).glows = GLOWING.includes(piece.kind);
    }
    for (const beacon of beacons) {
      const picture = wardrobe.looped(
        beacon.lit ? 'beacon-on' : 'beacon-off',
        Math.floor(ticks / TICKS_PER_FRAME.beacon),
      );
      this.add(picture, beacon).glows = beacon.lit;
    }
    for (const barrel of barrels) {
      const isBlown = barrel.state === 'blown';
      this.add(wardrobe.looped(isBlown ? 'husk' : 'barrel', 0), barrel);
      if (isBlown && barrel.age < BARREL.burns) {
        this.add(wardrobe.once('explosion', barrel.age, BARREL.burns), barrel).glows = true;
      }
    }
    for (const pickup of pickups) this.add(wardrobe.looped(pickup.kind, 0), pickup).glows = true;
  }

  private pictureOf(enemy: Enemy, wardrobe: Wardrobe, camera: Camera): Picture {
    const behaviour = behaviourOf(enemy);
    const name = POSES[enemy.kind][behaviour.pose];
    if (behaviour.pose === 'attack' && behaviour.times) {
      return wardrobe.once(name, (enemy.age * behaviour.times) % behaviour.ticks, behaviour.ticks);
    }
    if (behaviour.pose !== 'walk')
      return wardrobe.once(name, enemy.age, Math.max(1, durationOf(this.arena, behaviour)));

    const { ticks } = this.arena.world;
    if (enemy.stepX === 0 && enemy.stepY === 0) {
      const scans = enemy.kind === 'turret' && enemy.state === 'watch';
      return wardrobe.looped(name, scans ? Math.floor(ticks / TICKS_PER_FRAME.watch) : 0);
    }
    const isOnRound = enemy.kind === 'patroller' && enemy.state === 'watch';
    return wardrobe.looped(isOnRound ? sideShown(enemy, camera) : name, Math.floor(ticks / TICKS_PER_FRAME.walk));
  }

  private addMoving(picture: Picture, body: Body, lag: number): Sprite {
    const sprite = this.add(picture, body);
    sprite.x -= body.stepX * lag;
    sprite.y -= body.stepY * lag;
    return sprite;
  }

  private add(picture: Picture, point: Point): Sprite {
    if (this.count === this.sprites.length) {
      this.sprites.push({ picture, x: 0, y: 0, size: 1, elevation: 0, glows: false });
    }
    const sprite = this.sprites[this.count++] as Sprite;
    sprite.picture = picture;
    sprite.x = point.x;
    sprite.y = point.y;
    sprite.size = 1;
    sprite.elevation = 0;
    sprite.glows = false;
    return sprite;
  }
}

function shine(sprite: Sprite, { size, elevation }: { size: number; elevation: number }): void {
  sprite.size = size;
  sprite.elevation = elevation;
  sprite.glows = true;
}

function sideShown(patroller: Enemy, camera: Camera): SpriteName {
  const east = patroller.x - camera.x;
  const south = patroller.y - camera.y;
  const away = patroller.stepX * east + patroller.stepY * south;
  const right = patroller.stepY * east - patroller.stepX * south;
  if (Math.abs(right) > Math.abs(away)) return right > 0 ? 'patroller-right' : 'patroller-left';
  return away > 0 ? 'patroller-away' : 'patroller-walk';
}
