import { Draft } from '../../src/games/wolfclone/editor/draft.ts';
import { Camera } from '../../src/games/wolfclone/editor/map/camera.ts';
import { Plan } from '../../src/games/wolfclone/editor/map/plan.ts';
import { wallOf } from '../../src/games/wolfclone/editor/palette.ts';
import { savedLevels } from '../../src/games/wolfclone/editor/saved-levels.ts';
import { EditorSession } from '../../src/games/wolfclone/editor/session.ts';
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
  const storedRecord = savedLevels('benchmark');
  const session = new EditorSession('benchmark', new Draft(storedRecord, { level: CHAIN, time: 0, stamp: '' }));
  const camera = new Camera(session);
  camera.resize(VIEW.width, VIEW.height);

  function timeFrame(act: () => void): number {
    return milliseconds(() => {
      act();
      plan.drawSession(session, camera.grid, false);
      context.getImageData(0, 0, 1, 1);
    });
  }

  /** Each frame's fastest time over several rounds of the same gesture. */
  function timeGesture(setUp: () => void, act: (frame: number) => void): number[] {
    const rounds = range(ROUNDS).map(() => {
      session.dropStroke();
      timeFrame(setUp);
      return range(FRAMES).map((frame) => timeFrame(() => act(frame)));
    });
    return range(FRAMES).map((frame) => Math.min(...rounds.map((round) => round[frame])));
  }

  const closeUp = (): void => camera.visit({ x: 64, y: 64 });
  const wholeLevel = (): void => camera.zoom(0);
  const diagonal = (frame: number): void => session.strokeTo({ x: 4 + frame, y: 4 + frame });
  session.setTool({ tool: 'room', style: 'lab' });
  const room = timeGesture(wholeLevel, diagonal);
  session.setTool({ tool: 'brush', item: wallOf('lab') });
  const brushAfar = timeGesture(wholeLevel, diagonal);
  const brushClose = timeGesture(closeUp, (frame) =>
    session.strokeTo({ x: 59 + (frame % 10), y: 58 + Math.floor(frame / 10) }),
  );
  const zoom = timeGesture(wholeLevel, () => camera.zoom(1.025));

  const lifts: number[] = [];
  for (const y of range(CHECKS)) {
    session.strokeTo({ x: 60, y: 60 + y });
    lifts.push(timeFrame(() => session.finishStroke()));
    await storedRecord.load();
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
