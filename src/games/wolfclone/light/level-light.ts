// Turns a lit level, as play has left it, into the ray-caster's lighting.
import type { Point } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import type { Lighting } from '../../../raycaster/scene.ts';
import { isSwitch, LAMPS } from '../level/blocks.ts';
import { isOneOf, PICKUP_KINDS } from '../level/format.ts';
import { type Arena, cellOf, thingsInPlay } from '../rules/arena.ts';
import type { Cue } from '../rules/cues.ts';
import type { Pickup } from '../rules/state.ts';
import { FIXED_LIGHTS } from './lamps.ts';
import { MovingLights } from './moving-lights.ts';

/** What is left of the ambient light while the lamps are off. No level is darker, so none needs squinting at. */
export const DARKEST = 0x364060;

const SOURCES = new Map(Object.keys(FIXED_LIGHTS).map((name, index) => [name, index + 1]));

export class LevelLight {
  private readonly arena: Arena;
  private readonly ambient: number;
  private readonly lighting: Lighting;
  private readonly moving: MovingLights;
  /** How things stood when the sources were last placed. */
  private placed = { revision: -1, pickups: 0, areLampsOn: false };

  constructor(arena: Arena, ambient: string, kids: boolean) {
    this.arena = arena;
    this.ambient = atLeastDarkest(Number.parseInt(ambient.slice(1), 16));
    this.moving = new MovingLights(arena.world, kids);
    const sources = new Uint8Array(arena.blocks.length);
    this.lighting = { ambient: 0, lamps: Object.values(FIXED_LIGHTS), sources, moving: this.moving.lights };
  }

  react(cue: Cue): void {
    this.moving.react(cue);
  }

  update(eye: Point, areLampsOn: boolean, calm: boolean): Lighting {
    const { world, revision } = this.arena;
    const pickups = world.pickups.reduce(countIfShining, 0);
    const { placed } = this;
    if (revision !== placed.revision || pickups !== placed.pickups || areLampsOn !== placed.areLampsOn) {
      this.placed = { revision, pickups, areLampsOn };
      this.placeSources(areLampsOn);
    }
    this.lighting.ambient = areLampsOn ? this.ambient : DARKEST;
    this.moving.update(eye, areLampsOn, calm);
    return this.lighting;
  }

  private placeSources(areLampsOn: boolean): void {
    const { arena } = this;
    const { level, difficulty, world } = arena.state;
    const { sources } = this.lighting;
    arena.blocks.forEach((block, cell) => {
      const ceiling = block.kind === 'floor' ? SOURCES.get(block.ceiling ?? level.ceiling) : undefined;
      sources[cell] = ceiling ?? SOURCES.get(block.picture) ?? 0;
    });
    const thrown = world.thrownSwitches
      .filter((place) => isSwitch(at(arena.blocks, cellOf(arena, place))))
      .map((place) => ({ ...place, kind: 'switch-on' }));
    const fittings = thingsInPlay(level, difficulty).filter(
      ({ kind }) => !isOneOf(PICKUP_KINDS, kind) && (areLampsOn || !LAMPS.includes(kind)),
    );
    for (const thing of [...thrown, ...world.pickups, ...fittings]) {
      const source = SOURCES.get(thing.kind);
      if (source) sources[cellOf(arena, thing)] = source;
    }
  }
}

function countIfShining(count: number, { kind }: Pickup): number {
  return SOURCES.has(kind) ? count + 1 : count;
}

/** Adds white until the colour is about as bright as DARKEST, so that a level keeps its tint. */
function atLeastDarkest(colour: number): number {
  const greyOf = (rgb: number): number => ((rgb >> 16) + ((rgb >> 8) & 0xff) + (rgb & 0xff)) / 3;
  const lacking = Math.max(0, Math.ceil(greyOf(DARKEST) - greyOf(colour)));
  return colour + lacking * 0x010101;
}
