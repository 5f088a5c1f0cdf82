import { type Brush, type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import type { Grid } from '../../../lib/geometry.ts';
import type { Square } from '../rules/board.ts';
import type { Pose } from './motion.ts';
import { SQUARE } from './pieces.ts';

const AT_REST = { x: 0, y: 0, width: 1, height: 1, opacity: 1 };

export type Stamp = (sprite: Sprite, square: Square, pose?: Partial<Pose>) => void;

/** Puts pieces on the squares of one grid, and keeps them painted at that grid's size. */
export class Stamper {
  private cache = new SpriteCache(1);

  on(brush: Brush, grid: Grid, pixelRatio: number): Stamp {
    const unit = grid.cell / SQUARE;
    if (this.cache.scale !== unit * pixelRatio) this.cache = new SpriteCache(unit * pixelRatio);
    return (sprite, square, pose) => {
      const { x, y, width, height, opacity } = { ...AT_REST, ...pose };
      const across = grid.x / unit + ((square % grid.columns) + 0.5 + x) * SQUARE;
      const down = grid.y / unit + (Math.floor(square / grid.columns) + 0.5 + y) * SQUARE;
      brush.save();
      brush.globalAlpha = opacity;
      brush.transform(unit * width, 0, 0, unit * height, unit * across * (1 - width), unit * down * (1 - height));
      this.cache.draw(brush, sprite, across, down);
      brush.restore();
    };
  }
}
