// Everything that faces the player, as the ray-caster's sprites.
import { FlashLimiter, SteadyPicture } from '../../../engine/flashes.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import type { Billboard } from '../../../raycaster/scene.ts';
import type { Picture, SpriteName } from '../art/catalogue.ts';
import { LAMPS } from '../level/blocks.ts';
import { type EnemyKind, isOneOf, SCENERY_KINDS, type SceneryKind } from '../level/format.ts';
import { switchedOff } from '../light/switched-off.ts';
import { type Arena, thingsInPlay } from '../rules/arena.ts';
import { feedsAura, hasAura } from '../rules/armour.ts';
import { BREEDS, behaviourOf, type Pose } from '../rules/breeds.ts';
import type { Cue } from '../rules/cues.ts';
import { durationOf } from '../rules/enemies.ts';
import { lengthOf, middleOf } from '../rules/geometry.ts';
import type { Barrel, Beacon, Blast, Bolt, Enemy, Pickup } from '../rules/state.ts';
import { BARREL, SHIELD_ARC, TICKS_PER_SECOND } from '../rules/tuning.ts';
import { BEAMS, type Beam, layBeam } from './beams.ts';
import type { PictureCache } from './picture-cache.ts';

const TICKS_PER_FRAME = { walk: 10, watch: 40, bolt: 10, beacon: 12, aura: 30 } as const;
const PUFF = { ticks: 18, size: 0.55 } as const;
const PELLET_PUFFS = [
  { aside: -0.3, up: 0.06 },
  { aside: -0.13, up: -0.16 },
  { aside: 0.12, up: 0.18 },
  { aside: 0.3, up: -0.07 },
];
/** A burst spreads to both sides, which shows how far it reaches. */
const BILLOW = { delay: 5, aside: 0.6, size: 0.8 } as const;
const BOLT_SIZE = 0.7;
/** Puffs and bolts are centred this high. */
const SHINE_HEIGHT = 0.44;
/** Nearer than this they grow no larger in the view, or each would be a flash across all of it. */
const NEAREST_SHINE = 2;
/** A puff on an enemy stands this far in front of it. */
const IN_FRONT = 0.2;
const GLOWING: readonly string[] = [...LAMPS, 'alarm-lamp', 'crucible'];
const ARC_TICKS = 16;
/** A machine that is called falls from this high, in this long. */
const DROP = { height: 0.6, ticks: 21 } as const;
const AURA = { size: 1.16, elevation: -0.08 } as const;
/** However many machines there are, no more beams than this are drawn. */
const MOST_BEAMS = 8;

/** A machine shows its side once the tangent of the angle to the player passes `tangent`. */
interface Sides {
  left: SpriteName;
  right: SpriteName;
  away: SpriteName;
  tangent: number;
}

const PATROLLER_SIDES: Sides = { left: 'patroller-left', right: 'patroller-right', away: 'patroller-away', tangent: 1 };
/** It shows its side exactly when a shot would get past its shield. */
const WARDEN_SIDES: Sides = {
  left: 'warden-left',
  right: 'warden-right',
  away: 'warden-away',
  tangent: Math.tan(SHIELD_ARC),
};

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

interface Jump {
  from: Point;
  to: Point;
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
  private arc = { jumps: [] as Jump[], born: -Infinity };
  private scatteredAt = -1;
  private beams = 0;
  private areLampsOn = true;

  constructor(arena: Arena, pictures: PictureCache) {
    this.arena = arena;
    this.pictures = pictures;
    this.scenery = thingsInPlay(arena.state.level, arena.state.difficulty).flatMap(({ kind, x, y }) =>
      isOneOf(SCENERY_KINDS, kind) ? [{ kind, ...middleOf({ x, y }) }] : [],
    );
  }

  react(cue: Cue): void {
    const { player, ticks } = this.arena.world;
    if (cue.kind === 'scatter') this.scatteredAt = ticks;
    if (cue.kind === 'arc') this.arc = { jumps: [], born: ticks };
    if (cue.kind === 'jump' && cue.from) this.arc.jumps.push({ from: cue.from, to: cue });
    const isOnMachine = cue.kind === 'hit' || cue.kind === 'blocked';
    if (!isOnMachine && cue.kind !== 'miss' && cue.kind !== 'fizzle') return;
    if (!this.puffLimiter.allows(ticks / TICKS_PER_SECOND)) return;
    const nearer = isOnMachine ? IN_FRONT / Math.max(cue.distance, IN_FRONT) : 0;
    this.puff = { x: cue.x + (player.x - cue.x) * nearer, y: cue.y + (player.y - cue.y) * nearer, born: ticks };
  }

  update(lag: number, areLampsOn: boolean): void {
    const { world } = this.arena;
    const before = this.count;
    this.count = 0;
    this.lag = lag;
    this.beams = 0;
    this.areLampsOn = areLampsOn;
    this.scenery.forEach(this.addScenery);
    world.beacons.forEach(this.addBeacon);
    world.barrels.forEach(this.addBarrel);
    world.enemies.forEach(this.addEnemy);
    world.pickups.forEach(this.addPickup);
    world.bolts.forEach(this.addBolt);
    world.blasts.forEach(this.addBlast);
    if (world.ticks - this.arc.born < ARC_TICKS) this.arc.jumps.forEach(this.addJump);
    if (this.puff) this.addPuff(this.puff);
    for (let spare = this.count; spare < before; spare++) (this.sprites[spare] as Billboard).size = 0;
  }

  private readonly addScenery = ({ kind, x, y }: Scenery): void => {
    const picture = this.pictures.looped(kind, 0);
    if (!this.areLampsOn && LAMPS.includes(kind)) this.add(switchedOff(picture), x, y);
    else this.add(picture, x, y).glows = GLOWING.includes(kind);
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

  private readonly addBlast = ({ age, x, y }: Blast): void => {
    this.add(this.pictures.once('explosion', age, BARREL.burns), x, y).glows = true;
    if (age < BILLOW.delay) return;
    const picture = this.pictures.once('explosion', age - BILLOW.delay, BARREL.burns - BILLOW.delay);
    for (let side = -1; side <= 1; side += 2) this.addBeside(picture, x, y, side * BILLOW.aside, BILLOW.size);
  };

  private readonly addEnemy = (enemy: Enemy): void => {
    const { x, y, stepX, stepY } = enemy;
    const { pose } = behaviourOf(enemy);
    const wanted = this.pictureOf(enemy);
    // A signal must be seen, however dark it is.
    if (pose === 'windup' || pose === 'attack') this.signals.add(wanted);
    const picture = this.steadyPictureOf(enemy).show(wanted, this.arena.world.ticks / TICKS_PER_SECOND);
    const sprite = this.add(picture, x - stepX * this.lag, y - stepY * this.lag);
    sprite.glows = this.signals.has(picture);
    if (enemy.state === 'drop') sprite.elevation = DROP.height * Math.max(0, 1 - (enemy.age / DROP.ticks) ** 2);
    const patient = enemy.state === 'water' && enemy.patient !== null && this.arena.world.enemies[enemy.patient];
    if (patient) this.addBeam(BEAMS.repair, enemy, patient);
    if (enemy.health > 0 && enemy.phase > 0 && hasAura(this.arena, enemy)) this.addAura(enemy, sprite);
  };

  private addAura(foreman: Enemy, { x, y }: Point): void {
    const { ticks, enemies } = this.arena.world;
    const aura = this.add(this.pictures.looped('aura', Math.floor(ticks / TICKS_PER_FRAME.aura)), x, y);
    aura.size = AURA.size;
    aura.elevation = AURA.elevation;
    aura.glows = true;
    for (let index = 0; index < enemies.length && this.beams < MOST_BEAMS; index++) {
      const helper = enemies[index] as Enemy;
      if (feedsAura(helper, foreman)) this.addBeam(BEAMS.feed, helper, foreman);
    }
  }

  private readonly addJump = ({ from, to }: Jump, index: number): void =>
    layBeam(index === 0 ? BEAMS.lead : BEAMS.arc, from, to, 0, this.addBead);

  private addBeam(beam: Beam, from: Point, to: Point): void {
    if (this.beams++ < MOST_BEAMS) layBeam(beam, from, to, this.arena.world.ticks, this.addBead);
  }

  private readonly addBead = ({ sprite, size }: Beam, index: number, x: number, y: number, sag: number): void => {
    const bead = this.add(this.pictures.looped(sprite, index), x, y);
    this.shine(bead, size);
    bead.elevation -= sag;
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
    if (age >= PUFF.ticks) return;
    const picture = this.pictures.once('puff', age, PUFF.ticks);
    this.shine(this.add(picture, x, y), PUFF.size);
    if (born !== this.scatteredAt) return;
    for (let pellet = 0; pellet < PELLET_PUFFS.length; pellet++) {
      const { aside, up } = at(PELLET_PUFFS, pellet);
      this.addBeside(picture, x, y, aside, PUFF.size).elevation += up;
    }
  }

  /** To the right of a point, as the player sees it. */
  private addBeside(picture: Picture, x: number, y: number, aside: number, size: number): Billboard {
    const { angle } = this.arena.world.player;
    const sprite = this.add(picture, x - Math.sin(angle) * aside, y + Math.cos(angle) * aside);
    this.shine(sprite, size);
    return sprite;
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
    // What a blast has left looks as if nothing could repair it.
    if (enemy.scrapped && enemy.state === 'remains' && !pictures.kids && !BREEDS[enemy.kind].beyondRepair) {
      return pictures.looped('scrap', 0);
    }
    if (behaviour.pose !== 'walk') {
      const duration = Math.max(1, durationOf(arena, behaviour));
      return pictures.once(name, (enemy.age * (behaviour.times ?? 1)) % duration, duration);
    }

    const { ticks, player } = arena.world;
    const isStill = enemy.stepX === 0 && enemy.stepY === 0;
    const step = isStill ? 0 : Math.floor(ticks / TICKS_PER_FRAME.walk);
    if (enemy.kind === 'warden') {
      return pictures.looped(
        sideShown(enemy, WARDEN_SIDES, Math.cos(enemy.facing), Math.sin(enemy.facing), player),
        step,
      );
    }
    if (isStill) {
      const scans = enemy.kind === 'turret' && enemy.state === 'watch';
      return pictures.looped(name, scans ? Math.floor(ticks / TICKS_PER_FRAME.watch) : 0);
    }
    const isOnRound = enemy.kind === 'patroller' && enemy.state === 'watch';
    return pictures.looped(
      isOnRound ? sideShown(enemy, PATROLLER_SIDES, enemy.stepX, enemy.stepY, player) : name,
      step,
    );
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

/** The side that a machine turns to the player, as it heads `east` and `south`. */
function sideShown(enemy: Enemy, sides: Sides, east: number, south: number, player: Point): SpriteName {
  const away = east * (enemy.x - player.x) + south * (enemy.y - player.y);
  const right = south * (enemy.x - player.x) - east * (enemy.y - player.y);
  if (Math.abs(right) > Math.abs(away) * sides.tangent) return right > 0 ? sides.right : sides.left;
  return away > 0 ? sides.away : POSES[enemy.kind].walk;
}
