import { below, between, type Chance, seededChance } from '../../../../engine/chance.ts';
import { clamp, mix } from '../../../../engine/numbers.ts';
import { PICTURE_SIZE } from '../catalogue.ts';
import { blueOf, type Colour, greenOf, redOf } from './colours.ts';
import { BLOTCHES, type Field, sample } from './noise.ts';
import type { Shape } from './shapes.ts';

/** What a pixel holds. Relief takes its slope from the heights round it; a solid brings its own. */
export const HOLE = 0;
export const RELIEF = 1;
export const SOLID = 2;

/** One coat of paint. With a `level` it is a new surface; without, it only marks what is there. */
export interface Coat {
  colour: Colour;
  /** How far it stands out from the wall, in pixels. */
  level?: number;
  /** How much it stands out from whatever lies under it. */
  rise?: number;
  /** The width of its rounded edge. */
  bevel?: number;
  opacity?: number;
  /** The width over which its edge fades. */
  soft?: number;
  gloss?: number;
  /** At 1 it shines by its own light, and takes no shadow. */
  glow?: number;
  /** `mottle` varies its brightness along the grain, and `rough` its height. */
  grain?: Field;
  mottle?: number;
  rough?: number;
  /** It lies in patches where the grain peaks, and covers about this share of the shape. */
  cover?: number;
}

/** A coat with nothing left unsaid, and the place in its grain that it starts from. */
interface Brush extends Required<Omit<Coat, 'grain'>> {
  isSurface: boolean;
  noise: Float32Array;
  shiftX: number;
  shiftY: number;
}

const UNBROKEN = 2;
const PATCH_SHARPNESS = 7;

/** A picture before it is lit: the colour, height and finish of each pixel. */
export class Sheet {
  readonly size: number;
  /** What leaves one edge of a texture comes back at the other, so that it tiles. */
  readonly tiles: boolean;
  readonly chance: Chance;
  readonly kind: Float32Array;
  readonly red: Float32Array;
  readonly green: Float32Array;
  readonly blue: Float32Array;
  readonly height: Float32Array;
  readonly gloss: Float32Array;
  readonly glow: Float32Array;
  readonly facingX: Float32Array;
  readonly facingY: Float32Array;
  /** All of the above in one block, so that a copy is quick. */
  private readonly layers: Float32Array;

  constructor(size: number, tiles: boolean, seed: string) {
    const area = size * size;
    const layer = (index: number): Float32Array => this.layers.subarray(index * area, (index + 1) * area);
    this.size = size;
    this.tiles = tiles;
    this.chance = seededChance(seed);
    this.layers = new Float32Array(area * 9);
    this.kind = layer(0);
    this.red = layer(1);
    this.green = layer(2);
    this.blue = layer(3);
    this.height = layer(4);
    this.gloss = layer(5);
    this.glow = layer(6);
    this.facingX = layer(7);
    this.facingY = layer(8);
  }

  copy(): Sheet {
    const twin = new Sheet(this.size, this.tiles, '');
    twin.layers.set(this.layers);
    twin.chance.position = this.chance.position;
    return twin;
  }

  /** A number by chance, the same each time that this picture is painted. */
  any(least: number, most: number): number {
    return between(this.chance, least, most);
  }

  paint(shapes: Shape | Shape[], coat: Coat): void {
    for (const shape of Array.isArray(shapes) ? shapes : [shapes]) {
      this.fill(shape, this.brushFor(coat));
    }
  }

  /** Makes a hole. */
  cut(shape: Shape): void {
    const { left, top, right, bottom } = this.bounds(shape);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        if (shape.depth(x + 0.5, y + 0.5) > 0) this.kind[this.indexOf(x, y)] = HOLE;
      }
    }
  }

  indexOf(x: number, y: number): number {
    const last = this.size - 1;
    return (y & last) * this.size + (x & last);
  }

  /** The pixels that a shape may touch. None is touched twice, however large the shape. */
  bounds(shape: Omit<Shape, 'depth'>): Omit<Shape, 'depth'> {
    const wrapsAcross = this.tiles && shape.right - shape.left < this.size;
    const wrapsDown = this.tiles && shape.bottom - shape.top < this.size;
    return {
      left: Math.floor(wrapsAcross ? shape.left : Math.max(shape.left, 0)) | 0,
      top: Math.floor(wrapsDown ? shape.top : Math.max(shape.top, 0)) | 0,
      right: Math.ceil(wrapsAcross ? shape.right : Math.min(shape.right, this.size)) | 0,
      bottom: Math.ceil(wrapsDown ? shape.bottom : Math.min(shape.bottom, this.size)) | 0,
    };
  }

  /** Moves a pixel's colour a `share` of the way to another. */
  tint(index: number, colour: Colour, brightness: number, share: number): void {
    this.red[index] = mix(this.red[index] as number, redOf(colour) * brightness, share);
    this.green[index] = mix(this.green[index] as number, greenOf(colour) * brightness, share);
    this.blue[index] = mix(this.blue[index] as number, blueOf(colour) * brightness, share);
  }

  private brushFor(coat: Coat): Brush {
    const { colour, level = 0, rise = 0, bevel = 1, opacity = 1, soft = 1, gloss = 0, glow = 0 } = coat;
    const { grain = BLOTCHES, mottle = 0.12, rough = 0, cover = UNBROKEN } = coat;
    return {
      colour,
      level,
      rise,
      bevel,
      opacity,
      soft,
      gloss,
      glow,
      mottle,
      rough,
      cover,
      isSurface: coat.level !== undefined,
      noise: grain(),
      shiftX: below(this.chance, PICTURE_SIZE),
      shiftY: below(this.chance, PICTURE_SIZE),
    };
  }

  private fill(shape: Shape, brush: Brush): void {
    const { left, top, right, bottom } = this.bounds(shape);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        this.dab(shape, brush, x, y);
      }
    }
  }

  private dab(shape: Shape, brush: Brush, x: number, y: number): void {
    const index = this.indexOf(x, y);
    const noise = sample(brush.noise, x + brush.shiftX, y + brush.shiftY) - 0.5;
    const patch = Math.min((noise - 0.5 + brush.cover) * PATCH_SHARPNESS, 1);
    const isHole = this.kind[index] === HOLE;
    if (patch <= 0 || (isHole && !brush.isSurface)) return;
    // An outline is smoothed against paint, but a hole is all or nothing.
    const depth = shape.depth(x + 0.5, y + 0.5);
    if (depth <= (isHole ? 0 : -0.5)) return;

    const share = isHole ? 1 : Math.min((depth + 0.5) / brush.soft, 1) * brush.opacity * patch;
    this.tint(index, brush.colour, 1 + noise * brush.mottle, share);
    this.gloss[index] = mix(this.gloss[index] as number, brush.gloss, share);
    this.glow[index] = mix(this.glow[index] as number, brush.glow, share);
    if (depth <= 0) return;

    const under = this.height[index] as number;
    const lift = (brush.isSurface ? brush.level - under : 0) + brush.rise * patch + noise * brush.rough;
    this.height[index] = under + lift * roundedEdge(depth / brush.bevel);
    if (brush.isSurface) this.kind[index] = RELIEF;
  }
}

/** A quarter circle, from 0 at the outline to 1 where the bevel ends. */
function roundedEdge(share: number): number {
  const rest = 1 - clamp(share, 0, 1);
  return Math.sqrt(1 - rest * rest);
}
