import { blueOf, type Colour, greenOf, redOf } from './colours.ts';
import { BLOTCHES, type Field } from './noise.ts';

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

/** A coat with nothing left unsaid. */
export interface Brush extends Required<Omit<Coat, 'colour' | 'grain' | 'soft'>> {
  red: number;
  green: number;
  blue: number;
  grain: Float32Array;
  crispness: number;
  isSurface: boolean;
}

const UNBROKEN = 2;

export function brushFor(coat: Coat): Brush {
  const { colour, level = 0, rise = 0, bevel = 1, opacity = 1, soft = 1, gloss = 0, glow = 0 } = coat;
  const { grain = BLOTCHES, mottle = 0.12, rough = 0, cover = UNBROKEN } = coat;
  return {
    red: redOf(colour),
    green: greenOf(colour),
    blue: blueOf(colour),
    grain: grain(),
    crispness: 1 / soft,
    isSurface: coat.level !== undefined,
    level,
    rise,
    bevel,
    opacity,
    gloss,
    glow,
    mottle,
    rough,
    cover,
  };
}
