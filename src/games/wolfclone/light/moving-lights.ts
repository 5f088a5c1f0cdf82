// The lights of shots, bolts and blasts. Each lights a wide area, so together they keep to the limit on flashes.
import { SECONDS_PER_FLASH } from '../../../engine/flashes.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at, clamp, range } from '../../../lib/numbers.ts';
import type { Lamp, MovingLight } from '../../../raycaster/scene.ts';
import type { Cue } from '../rules/cues.ts';
import { distanceBetween } from '../rules/geometry.ts';
import type { Bolt, World } from '../rules/state.ts';
import { seconds, TICKS_PER_SECOND } from '../rules/tuning.ts';
import { BOLT_LIGHTS, FLARES, type FlareKind, KIDS_COLOUR, TORCH } from './lamps.ts';

const BOLTS_LIT = 4;
/** A bolt further away than this gets no light. */
const BOLT_RANGE = 14;
const BOLT_TICKS = { rise: seconds(0.12), fade: seconds(0.35) } as const;
/** A flare stays full until the machine gun's next shot, and for longer if it came hard on the last. */
const FULL_TICKS = { single: seconds(0.15), rapid: seconds(0.5) } as const;
/** A flare that is still full is only kept up by another this near. */
const SAME_PLACE = 1.5;
/** So many lights may start in this time. The lesser ones leave the last start to a shot or a blast. */
const STARTS = { ticks: seconds(1.2), muzzle: 3, blast: 3, spark: 2, bolt: 2 } as const;
/** With reduced motion, what comes and goes is this much as strong. */
const CALM_SHARE = 0.4;

class StartLimiter {
  /** The latest first. */
  private readonly ticks = [-Infinity, -Infinity, -Infinity];

  allows(most: number, now: number): boolean {
    if (now - at(this.ticks, most - 1) < STARTS.ticks) return false;
    this.ticks.pop();
    this.ticks.unshift(now);
    return true;
  }
}

class Light implements MovingLight {
  x = 0;
  y = 0;
  colour = 0;
  strength = 0;
  reach = 0;
  upwards = 0;

  moveTo({ x, y }: Point): void {
    this.x = x;
    this.y = y;
  }

  become(lamp: Lamp, share: number): void {
    this.colour = lamp.colour;
    this.strength = lamp.strength * clamp(share, 0, 1);
    this.reach = lamp.reach;
    this.upwards = lamp.upwards;
  }
}

class Flare extends Light {
  private kind: FlareKind | undefined;
  private lastStart = -Infinity;
  private fadesFrom = -Infinity;

  start(kind: FlareKind, place: Point, ticks: number, limiter: StartLimiter): void {
    const isRapid = ticks - this.lastStart < seconds(SECONDS_PER_FLASH);
    const isKeptUp = ticks <= this.fadesFrom && distanceBetween(this, place) < SAME_PLACE;
    this.lastStart = ticks;
    if (!isKeptUp) {
      if (!limiter.allows(STARTS[kind.group], ticks)) return;
      this.kind = kind;
      this.moveTo(place);
    }
    this.fadesFrom = ticks + (isRapid ? FULL_TICKS.rapid : FULL_TICKS.single);
  }

  update({ ticks }: World): void {
    if (this.kind) this.become(this.kind, 1 - (ticks - this.fadesFrom) / (this.kind.seconds * TICKS_PER_SECOND));
  }
}

/** It swells as it takes up a bolt, and dies away where that ends. */
class BoltLight extends Light {
  bolt: Bolt | undefined;
  born = 0;
  private lastSeen = 0;

  update({ bolts, ticks }: World): void {
    const { bolt } = this;
    if (!bolt) return;
    if (bolts.includes(bolt)) this.lastSeen = ticks;
    const left = 1 - (ticks - this.lastSeen) / BOLT_TICKS.fade;
    // A step back keeps it out of the wall that the bolt has struck.
    this.x = bolt.x - bolt.stepX;
    this.y = bolt.y - bolt.stepY;
    this.become(BOLT_LIGHTS[bolt.kind], Math.min(left, (ticks - this.born) / BOLT_TICKS.rise));
    if (left <= 0) this.bolt = undefined;
  }
}

export class MovingLights {
  private readonly world: World;
  private readonly kids: boolean;
  private readonly torch = new Light();
  private readonly flares = { muzzle: new Flare(), blast: new Flare(), spark: new Flare() };
  private readonly boltLights = range(BOLTS_LIT).map(() => new BoltLight());
  private readonly limiter = new StartLimiter();
  private readonly passing = [...Object.values(this.flares), ...this.boltLights];
  readonly lights: readonly MovingLight[] = [this.torch, ...this.passing];

  constructor(world: World, kids: boolean) {
    this.world = world;
    this.kids = kids;
  }

  react(cue: Cue): void {
    const kind = FLARES[cue.kind];
    if (kind) this.flares[kind.group].start(kind, cue, this.world.ticks, this.limiter);
  }

  update(eye: Point, areLampsOn: boolean, calm: boolean): void {
    const { world } = this;
    this.torch.moveTo(eye);
    this.torch.become(areLampsOn ? TORCH.on : TORCH.off, 1);
    this.flares.muzzle.moveTo(eye);
    if (world.bolts.length > 0) this.lightNearestBolt();
    for (const light of this.passing) {
      light.update(world);
      if (calm) light.strength *= CALM_SHARE;
      if (this.kids) light.colour = KIDS_COLOUR;
    }
  }

  private lightNearestBolt(): void {
    const { bolts, player, ticks } = this.world;
    const free = this.boltLights.find((light) => !light.bolt);
    if (!free) return;
    let nearest: Bolt | undefined;
    let least = BOLT_RANGE;
    for (const bolt of bolts) {
      const distance = distanceBetween(player, bolt);
      if (distance >= least || this.boltLights.some((light) => light.bolt === bolt)) continue;
      nearest = bolt;
      least = distance;
    }
    if (!nearest || !this.limiter.allows(STARTS.bolt, ticks)) return;
    free.bolt = nearest;
    free.born = ticks;
  }
}
