import { below, between, type Chance, seededChance } from '../../../../lib/chance.ts';
import { PICTURE_SIZE } from '../catalogue.ts';
import { type Brush, brushFor, type Coat } from './coat.ts';
import { blueOf, type Colour, greenOf, redOf } from './colours.ts';
import { type Bounds, type Shape, unit } from './shapes.ts';

/** What a pixel holds. Relief takes its slope from the heights round it; a solid brings its own. */
export const HOLE = 0;
export const RELIEF = 1;
export const SOLID = 2;

/** Whole columns and rows, each up to but not including its end. */
export interface Pixels {
  firstX: number;
  firstY: number;
  endX: number;
  endY: number;
}

/** A sheet as it once stood. */
export interface SheetCopy {
  layers: Float32Array;
  chance: Chance;
}

const LAYERS = 9;
const LAST_TEXEL = PICTURE_SIZE - 1;
const PATCH_SHARPNESS = 7;

/** A picture before it is lit: the colour, height and finish of each pixel. */
export class Sheet {
  readonly size: number;
  /** What leaves one edge of a texture comes back at the other, so that it tiles. */
  readonly tiles: boolean;
  chance: Chance = { position: 0 };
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
  private readonly depths: Float32Array;

  constructor(size: number, tiles: boolean) {
    const area = size * size;
    const layer = (index: number): Float32Array => this.layers.subarray(index * area, (index + 1) * area);
    this.size = size;
    this.tiles = tiles;
    this.depths = new Float32Array(size);
    this.layers = new Float32Array(area * LAYERS);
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

  /** Readies it for another picture, which is much cheaper than making a new sheet. */
  wipe(seed: string): void {
    // Whatever fills a hole replaces the other layers outright.
    this.kind.fill(HOLE);
    this.height.fill(0);
    this.chance = seededChance(seed);
  }

  snapshot(): SheetCopy {
    return { layers: this.layers.slice(), chance: { ...this.chance } };
  }

  restore({ layers, chance }: SheetCopy): void {
    this.layers.set(layers);
    this.chance = { ...chance };
  }

  /** A number by chance, the same each time that this picture is painted. */
  any(least: number, most: number): number {
    return between(this.chance, least, most);
  }

  paint(shapes: Shape | Shape[], coat: Coat): void {
    const brush = brushFor(coat);
    for (const shape of Array.isArray(shapes) ? shapes : [shapes]) {
      const { firstX, firstY, endX, endY } = this.bounds(shape);
      const shiftX = below(this.chance, PICTURE_SIZE);
      const shiftY = below(this.chance, PICTURE_SIZE);
      for (let y = firstY; y < endY; y++) {
        shape.scan(y, firstX, endX - firstX, this.depths);
        this.paintRow(brush, y, firstX, endX, shiftX, (y + shiftY) & LAST_TEXEL);
      }
    }
  }

  /** Makes a hole. */
  cut(shape: Shape): void {
    const { firstX, firstY, endX, endY } = this.bounds(shape);
    for (let y = firstY; y < endY; y++) {
      shape.scan(y, firstX, endX - firstX, this.depths);
      for (let x = firstX; x < endX; x++) {
        if ((this.depths[x - firstX] as number) > 0) this.kind[this.indexOf(x, y)] = HOLE;
      }
    }
  }

  indexOf(x: number, y: number): number {
    const last = this.size - 1;
    return (y & last) * this.size + (x & last);
  }

  /** The pixels that a shape may touch. None is touched twice, however large the shape. */
  bounds({ left, top, right, bottom }: Bounds): Pixels {
    const { size, tiles } = this;
    const wrapsAcross = tiles && right - left <= size;
    const wrapsDown = tiles && bottom - top <= size;
    const firstX = Math.floor(wrapsAcross ? left : Math.max(left, 0)) | 0;
    const firstY = Math.floor(wrapsDown ? top : Math.max(top, 0)) | 0;
    const endX = Math.min(Math.ceil(right), wrapsAcross ? firstX + size : size) | 0;
    const endY = Math.min(Math.ceil(bottom), wrapsDown ? firstY + size : size) | 0;
    return { firstX, firstY, endX, endY };
  }

  /** Gives one pixel a colour outright. */
  colour(index: number, colour: Colour, tone: number): void {
    this.red[index] = redOf(colour) * tone;
    this.green[index] = greenOf(colour) * tone;
    this.blue[index] = blueOf(colour) * tone;
  }

  /** Most of the time of painting is spent here, so it calls next to nothing. */
  private paintRow(brush: Brush, y: number, left: number, right: number, shiftX: number, grainRow: number): void {
    const { kind, red, green, blue, gloss, glow, height, depths } = this;
    const { grain, isSurface } = brush;
    const last = this.size - 1;
    const row = this.indexOf(0, y);
    for (let x = left; x < right; x++) {
      const index = row + (x & last);
      const depth = depths[x - left] as number;
      const isHole = kind[index] === HOLE;
      // An outline is smoothed against paint, but a hole is all or nothing.
      if (isHole ? depth <= 0 || !isSurface : depth <= -0.5) continue;
      const noise = (grain[grainRow * PICTURE_SIZE + ((x + shiftX) & LAST_TEXEL)] as number) - 0.5;
      const overBare = noise - 0.5 + brush.cover;
      if (overBare <= 0) continue;

      const patch = unit(overBare * PATCH_SHARPNESS);
      const share = isHole ? 1 : unit((depth + 0.5) * brush.crispness) * brush.opacity * patch;
      const kept = 1 - share;
      const tone = (1 + noise * brush.mottle) * share;
      red[index] = (red[index] as number) * kept + brush.red * tone;
      green[index] = (green[index] as number) * kept + brush.green * tone;
      blue[index] = (blue[index] as number) * kept + brush.blue * tone;
      gloss[index] = (gloss[index] as number) * kept + brush.gloss * share;
      glow[index] = (glow[index] as number) * kept + brush.glow * share;
      if (depth <= 0) continue;

      const under = height[index] as number;
      let lift = brush.rise * patch + noise * brush.rough;
      if (isSurface) {
        lift += brush.level - under;
        kind[index] = RELIEF;
      }
      // The edge is a quarter circle.
      if (depth < brush.bevel) lift *= Math.sqrt(depth * (2 * brush.bevel - depth)) / brush.bevel;
      height[index] = under + lift;
    }
  }
}
