import type { DrawFrame } from '../../src/contract/game.ts';
import { createContext } from '../../src/engine/sprites.ts';
import type { Look } from '../../src/games/wolfclone/view/look.ts';
import { LOOK } from '../../test/games/wolfclone/view/looks.ts';

/** A canvas with the usual options. */
export function screenOf(width: number, height: number): { look: Look; frame: DrawFrame } {
  const context = createContext(width, height);
  const frame = { context, width, height, pixelRatio: 1, dark: true, calm: false, elapsed: 1 / 60, blend: 0.5 };
  const room = { x: 0, y: 0, width, height };
  const corner = { x: 0, y: 0, width: height / 4, height: height / 4 };
  return { look: { ...LOOK, room, corner, map: 'small' }, frame };
}
