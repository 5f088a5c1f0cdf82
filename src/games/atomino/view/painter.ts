import type { Display } from '../../../contract/game.ts';
import { type Brush, type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import type { Link, Piece } from '../rules/board.ts';
import type { Look } from '../types.ts';
import { ATOMS, type Rods } from './atom-art.ts';
import { middleOf } from './measures.ts';
import type { ColourSet } from './palette.ts';

/** A brush that measures in squares, with the sprites for that scale. */
export class Painter {
  readonly brush: Brush;
  readonly colours: ColourSet;
  private readonly sprites: SpriteCache;

  constructor(brush: Brush, sprites: SpriteCache, colours: ColourSet) {
    this.brush = brush;
    this.sprites = sprites;
    this.colours = colours;
  }

  sprite(sprite: Sprite, { x, y }: Point): void {
    this.sprites.draw(this.brush, sprite, x, y);
  }

  atom(piece: Piece, centre: Point): void {
    this.sprite(ATOMS[this.colours][piece], centre);
  }

  bond(rods: Rods, link: Link): void {
    this.sprite(link.side.down === 0 ? rods.across : rods.down, middleOf(link));
  }
}

/** Keeps sprites for each part of the screen, as each has a scale of its own. */
export class Painters {
  private readonly sprites = new Map<string, SpriteCache>();

  /** Sets a brush to draw from a corner in units of `unit`, both given in CSS pixels. */
  ready(
    part: 'board' | 'pit' | 'logo',
    brush: Brush,
    corner: Point,
    unit: number,
    look: Look,
    display: Display,
  ): Painter {
    const { pixelRatio } = display;
    const scale = unit * pixelRatio;
    const kept = this.sprites.get(part);
    const sprites = kept?.scale === scale ? kept : new SpriteCache(scale);
    this.sprites.set(part, sprites);
    // With the corner on a whole device pixel, sprites are copied exactly, and smoothing would only cost time.
    brush.imageSmoothingEnabled = false;
    brush.setTransform(scale, 0, 0, scale, Math.round(corner.x * pixelRatio), Math.round(corner.y * pixelRatio));
    return new Painter(brush, sprites, look.colours);
  }
}
