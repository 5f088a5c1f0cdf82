import { at } from '../../../engine/numbers.ts';
import { type Picture, SPRITE_NAMES, type SpriteName } from '../art/catalogue.ts';
import { sprite } from '../art/pictures.ts';
import type { State } from '../rules/state.ts';

const ALWAYS_NEEDED: readonly SpriteName[] = ['puff', 'bolt', 'explosion', 'husk', 'ammo', 'beacon-on'];

/** The sprites of one mode. Painting one takes a moment, so those that a level will need are painted ahead. */
export class Wardrobe {
  readonly kids: boolean;
  private readonly painted = new Map<SpriteName, Picture[]>();
  private readonly unpainted: SpriteName[];

  constructor({ level }: State, kids: boolean) {
    const kinds = new Set<string>(level.things.map(({ kind }) => kind));
    const isNeeded = (name: SpriteName): boolean =>
      ALWAYS_NEEDED.includes(name) || kinds.has(name) || kinds.has(name.split('-')[0] ?? name);
    this.kids = kids;
    this.unpainted = SPRITE_NAMES.filter(isNeeded);
  }

  paintAnother(): void {
    const name = this.unpainted.pop();
    if (name) this.framesOf(name);
  }

  /** The frame for a count that goes up for ever. */
  looped(name: SpriteName, count: number): Picture {
    const frames = this.framesOf(name);
    return at(frames, count % frames.length);
  }

  /** The frame for an animation that plays once, and is `age` of `duration` along. */
  once(name: SpriteName, age: number, duration: number): Picture {
    const frames = this.framesOf(name);
    return at(frames, Math.min(frames.length - 1, Math.floor((age * frames.length) / duration)));
  }

  private framesOf(name: SpriteName): Picture[] {
    let frames = this.painted.get(name);
    if (!frames) {
      frames = sprite(name, this.kids);
      this.painted.set(name, frames);
    }
    return frames;
  }
}
