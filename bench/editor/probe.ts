import { Desk } from '../../src/games/wolfclone/editor/desk.ts';
import { Draft } from '../../src/games/wolfclone/editor/draft.ts';
import { Camera } from '../../src/games/wolfclone/editor/map/camera.ts';
import { Plan } from '../../src/games/wolfclone/editor/map/plan.ts';
import { wallOf } from '../../src/games/wolfclone/editor/palette.ts';
import { shelf } from '../../src/games/wolfclone/editor/shelf.ts';
import { checkLevel } from '../../src/games/wolfclone/level/check.ts';
import type { Level } from '../../src/games/wolfclone/level/format.ts';
import { range } from '../../src/lib/numbers.ts';
import { milliseconds } from '../support/figures.ts';
import { CHAIN, TANGLE } from './levels.ts';

const VIEW = { width: 390, height: 640, pixelRatio: 2 };
const FRAMES = 120;
const ROUNDS = 3;
const CHECKS = 7;

export type Samples = Awaited<ReturnType<typeof probe>>;

function timeChecks(level: Level, causes: string): number[] {
  const found = [...new Set(checkLevel(level).map(({ cause }) => cause))].join();
  if (found !== causes) throw new Error(`The benchmark's level has other faults than it should: ${found}.`);
  return range(CHECKS).map(() => milliseconds(() => checkLevel(level)));
}

export async function probe() {
  const canvas = document.createElement('canvas');
  canvas.width = VIEW.width * VIEW.pixelRatio;
  canvas.height = VIEW.height * VIEW.pixelRatio;
  const plan = new Plan(canvas, VIEW.pixelRatio);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const kept = shelf('benchmark');
  const desk = new Desk('benchmark', new Draft(kept, { level: CHAIN, time: 0, stamp: '' }));
  const camera = new Camera(desk);
  camera.resize(VIEW.width, VIEW.height);

  function timeFrame(act: () => void): number {
    return milliseconds(() => {
      act();
      plan.drawDesk(desk, camera.grid, false);
      context.getImageData(0, 0, 1, 1);
    });
  }

  /** Each frame's fastest time over several rounds of the same gesture. */
  function timeGesture(setUp: () => void, act: (frame: number) => void): number[] {
    const rounds = range(ROUNDS).map(() => {
      desk.dropStroke();
      timeFrame(setUp);
      return range(FRAMES).map((frame) => timeFrame(() => act(frame)));
    });
    return range(FRAMES).map((frame) => Math.min(...rounds.map((round) => round[frame])));
  }

  const closeUp = (): void => camera.visit({ x: 64, y: 64 });
  const wholeLevel = (): void => camera.zoom(0);
  const diagonal = (frame: number): void => desk.strokeTo({ x: 4 + frame, y: 4 + frame });
  desk.take({ tool: 'room', style: 'lab' });
  const room = timeGesture(wholeLevel, diagonal);
  desk.take({ tool: 'brush', item: wallOf('lab') });
  const brushAfar = timeGesture(wholeLevel, diagonal);
  const brushClose = timeGesture(closeUp, (frame) =>
    desk.strokeTo({ x: 59 + (frame % 10), y: 58 + Math.floor(frame / 10) }),
  );
  const zoom = timeGesture(wholeLevel, () => camera.zoom(1.025));

  const lifts: number[] = [];
  for (const y of range(CHECKS)) {
    desk.strokeTo({ x: 60, y: 60 + y });
    lifts.push(timeFrame(() => desk.finishStroke()));
    await kept.load();
  }
  return {
    brushClose,
    brushAfar,
    room,
    zoom,
    lifts,
    chain: timeChecks(CHAIN, ''),
    tangle: timeChecks(TANGLE, 'too-tangled'),
  };
}
