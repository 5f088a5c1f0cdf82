import type { Display } from '../../../contract/game.ts';
import { translated } from '../../../engine/painting.ts';
import { type Context2D, type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { COLUMNS, columnOf, type Extent, type Link, type Piece, ROWS, rowOf } from '../rules/board.ts';
import type { Look } from '../types.ts';
import { ATOMS, type Rods } from './atom-art.ts';
import type { ColourSet } from './palette.ts';

/** The view measures in squares, from the board's top left corner. */
export function centreOf(square: number): Point {
  return { x: columnOf(square) + 0.5, y: rowOf(square) + 0.5 };
}

export function middleOf({ from, side }: Link): Point {
  const { x, y } = centreOf(from);
  return { x: x + side.across / 2, y: y + side.down / 2 };
}

/** A context that measures in squares, with the sprites for that scale. */
export class Painter {
  readonly context: Context2D;
  readonly colours: ColourSet;
  /** How much of the board is shown. */
  readonly extent: Extent;
  private readonly sprites: SpriteCache;

  constructor(
    context: Context2D,
    sprites: SpriteCache,
    colours: ColourSet,
    extent: Extent = { columns: COLUMNS, rows: ROWS },
  ) {
    this.extent = extent;
    this.context = context;
    this.sprites = sprites;
    this.colours = colours;
  }

  sprite(sprite: Sprite, { x, y }: Point): void {
    this.sprites.draw(this.context, sprite, x, y);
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

  /** Sets a context to draw from a corner in units of `unit`, both given in CSS pixels. */
  painterFor(
    part: 'board' | 'pit' | 'logo',
    context: Context2D,
    corner: Point,
    unit: number,
    look: Look,
    display: Display,
  ): Painter {
    const { pixelRatio } = display;
    const scale = unit * pixelRatio;
    const cached = this.sprites.get(part);
    const sprites = cached?.scale === scale ? cached : new SpriteCache(scale);
    this.sprites.set(part, sprites);
    // With the corner on a whole device pixel, sprites are copied exactly, and smoothing would only cost time.
    context.imageSmoothingEnabled = false;
    context.setTransform(scale, 0, 0, scale, Math.round(corner.x * pixelRatio), Math.round(corner.y * pixelRatio));
    return new Painter(context, sprites, look.colours, look.grid ?? undefined);
  }
}

/** Draws about the origin, moved to a point and scaled. */
export function placed(context: Context2D, point: Point, scale: number, draw: () => void): void {
  translated(context, point, () => {
    context.scale(scale, scale);
    context.imageSmoothingEnabled = true;
    draw();
  });
}
