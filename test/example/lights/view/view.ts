import type { View } from '../../../contract/game.ts';
import type { Lights } from '../types.ts';

const GAP = 4;

export const view: View<Lights> = {
  react(): void {},
  draw({ lit }, { x, y, cell, columns }, { context, width, height }): boolean {
    context.fillStyle = '#1d2233';
    context.fillRect(0, 0, width, height);
    for (const [square, isLit] of lit.entries()) {
      const left = x + (square % columns) * cell;
      const top = y + Math.floor(square / columns) * cell;
      context.fillStyle = isLit ? '#ffd84a' : '#39415c';
      context.fillRect(left + GAP, top + GAP, cell - 2 * GAP, cell - 2 * GAP);
    }
    return false;
  },
};
