import type { DrawFrame } from '../../src/contract/game.ts';
import { game } from '../../src/games/antimatter/game.ts';
import { deal } from '../../src/games/antimatter/solver/deal.ts';
import type { Look } from '../../src/games/antimatter/types.ts';
import { fitGrid } from '../../src/lib/geometry.ts';
import { range } from '../../src/lib/numbers.ts';
import { milliseconds } from '../support/figures.ts';

const DISPLAY = { width: 390, height: 844, pixelRatio: 2, dark: true, calm: false };
const ROOM = { x: 6, y: 56, width: 378, height: 520 };
const LOOK: Look = {
  grid: fitGrid(ROOM, 16, 16),
  clip: ROOM,
  aim: { kind: 'entrance', entrance: 54 },
  pointed: [],
  stroke: { squares: [], mark: 'empty' },
};
const ROUNDS = 10;
const FRAMES = 10;

export interface Samples {
  /** In milliseconds. A view's first frame also paints its sprites. */
  first: number[];
  later: number[];
}

/** The largest board, with half its rays fired, half its squares noted, and the laser aimed. */
export function probe(): Samples {
  const { width, height, pixelRatio } = DISPLAY;
  const context = new OffscreenCanvas(width * pixelRatio, height * pixelRatio).getContext('2d', { alpha: false });
  if (!context) throw new Error('There is no canvas.');
  context.scale(pixelRatio, pixelRatio);
  const frame: DrawFrame = { ...DISPLAY, context, elapsed: 1 / 60, blend: 0 };
  const layout = deal({ size: 14, atomCount: 8, seed: 'bench', fair: true });
  const state = game.start({ kind: 'board', layout, source: 'fair' });
  for (const entrance of range(28)) game.apply(state, { kind: 'fire', entrance }, () => {});
  game.apply(state, { kind: 'mark', squares: range(98), mark: 'empty' }, () => {});

  const rounds = range(ROUNDS).map(() => {
    const view = game.createView();
    return range(FRAMES).map(() =>
      milliseconds(() => {
        view.draw(state, LOOK, frame);
        // Reading a pixel makes the browser really paint what it has only noted down.
        context.getImageData(0, 0, 1, 1);
      }),
    );
  });
  return { first: rounds.map(([first]) => first), later: rounds.flatMap((times) => times.slice(1)) };
}
