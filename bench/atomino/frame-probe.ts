import type { DrawFrame } from '../../src/contract/game.ts';
import { game } from '../../src/games/atomino/game.ts';
import type { Cue } from '../../src/games/atomino/rules/cues.ts';
import { solveExtraRound } from '../../src/games/atomino/rules/extra-solver.ts';
import type { Look } from '../../src/games/atomino/types.ts';
import { at, range } from '../../src/lib/numbers.ts';
import { milliseconds } from '../support/figures.ts';

const DISPLAY = { width: 390, height: 844, pixelRatio: 2, dark: true, calm: false };
const LOOK: Look = {
  colours: '1',
  logo: null,
  grid: { x: 10, y: 230, cell: 52.8, columns: 7, rows: 8 },
  pit: { x: 10, y: 155, width: 370, height: 62 },
  cursor: null,
  touching: false,
  hidden: false,
};
const FRAMES_PER_MOVE = 60;
const MOVES = 12;
const DEALS = 20;
const PASSES = 5;

export interface Samples {
  /** Milliseconds for every frame, and for those with a move in them. */
  frames: number[];
  moves: number[];
  deals: number[];
}

function extraRound(seed: string): ReturnType<typeof game.start> {
  const state = game.start({ role: 'game', mode: 'b', seed });
  state.history.present.phase = 'offer';
  game.apply(state, { kind: 'acceptExtra' }, () => {});
  return state;
}

/** A full board with the pit running, and an exchange each second. */
function timeFrames(): number[] {
  const canvas = new OffscreenCanvas(DISPLAY.width * DISPLAY.pixelRatio, DISPLAY.height * DISPLAY.pixelRatio);
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('There is no canvas.');
  const frame: DrawFrame = { ...DISPLAY, context, elapsed: 1 / 60, blend: 0 };
  const view = game.createView();
  const state = extraRound('bench');
  const position = state.history.present;
  const plan = solveExtraRound(position.board, position.pit[0] ?? 1) ?? [];
  const emit = (cue: Cue): void => view.react(cue, state);
  game.apply(state, { kind: 'giveUpExtra' }, emit);

  const frames: number[] = [];
  for (const { square, turns } of plan.slice(0, MOVES)) {
    for (let count = 0; count < FRAMES_PER_MOVE; count++) {
      const start = performance.now();
      if (count === 0) {
        position.turns = turns;
        game.apply(state, { kind: 'place', square }, emit);
      }
      game.clock?.tick(state, emit);
      view.draw(state, LOOK, frame);
      // Reading a pixel makes the browser really paint what it has only noted down.
      context.getImageData(0, 0, 1, 1);
      frames.push(performance.now() - start);
    }
  }
  return frames;
}

function timeDeals(): number[] {
  return range(DEALS).map((index) => milliseconds(() => extraRound(`bench ${index}`)));
}

/** Every pass does the same work, so each sample's fastest time is the one least disturbed. */
function fastest(pass: () => number[]): number[] {
  return range(PASSES)
    .map(() => pass())
    .reduce((best, times) => best.map((time, index) => Math.min(time, at(times, index))));
}

export function probe(): Samples {
  const frames = fastest(timeFrames);
  return { frames, moves: frames.filter((_, index) => index % FRAMES_PER_MOVE === 0), deals: fastest(timeDeals) };
}
