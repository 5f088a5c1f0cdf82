import { at } from '../../../lib/numbers.ts';
import { PICTURE_SIZE, type Picture, type SpriteName, type TextureName } from '../art/catalogue.ts';
import { sprite, texture } from '../art/pictures.ts';

const NOTHING = [new Uint32Array(PICTURE_SIZE ** 2)];
const BLACK = [new Uint32Array(PICTURE_SIZE ** 2).fill(0xff000000)];

/** The pictures of one mode, each painted when first needed. One that is deferred has a blank stand in for it. */
export class PictureCache {
  readonly kids: boolean;
  readonly deferredSprites = new Set<SpriteName>();
  readonly deferredTextures = new Set<TextureName>();
  isGunDeferred = false;
  private readonly sprites = new Map<SpriteName, Picture[]>();

  constructor(kids: boolean) {
    this.kids = kids;
  }

  texture(name: TextureName): Picture[] {
    return this.deferredTextures.has(name) ? BLACK : texture(name);
  }

  sprite(name: SpriteName): Picture[] {
    let frames = this.sprites.get(name);
    if (!frames) {
      if (this.deferredSprites.has(name)) return NOTHING;
      frames = sprite(name, this.kids);
      this.sprites.set(name, frames);
    }
    return frames;
  }

  /** The frame for a count that goes up for ever. */
  looped(name: SpriteName, count: number): Picture {
    const frames = this.sprite(name);
    return at(frames, count % frames.length);
  }

  /** The frame for an animation that plays once, and is `age` of `duration` along. */
  once(name: SpriteName, age: number, duration: number): Picture {
    const frames = this.sprite(name);
    return at(frames, Math.min(frames.length - 1, Math.floor((age * frames.length) / duration)));
  }
}
