// Runs in Chromium.
import { range } from '../../src/lib/numbers.ts';
import { wasmMemory } from '../../src/raycaster/memory.ts';
import { render } from '../../src/raycaster/render.ts';
import { DOOR_STAGES, type ImageSettings, PICTURE_SIZE } from '../../src/raycaster/scene.ts';
import { simd } from '../../src/raycaster/simd/kernels.ts';
import { median, milliseconds } from '../support/figures.ts';
import { busyShots, hugeShots, litShots, moveLights, plainShots, type Shots } from './shots.ts';

/** A shared machine has slow spells of several seconds, which the rounds must outlast. */
const ROUNDS = 500;
const HEAVY_ROUNDS = 15;
const SMALL: ImageSettings = { width: 640, height: 360, look: 'sharp', floor: true, depthCueing: true, brightness: 1 };
const LARGE: ImageSettings = { ...SMALL, width: 1920, height: 1080 };

/** One texel read and one pixel written, with nothing to work out. Its buffers are constants of a closure. */
function createLimit(): () => void {
  const pixels = new Uint32Array(SMALL.width * SMALL.height);
  const texels = new Uint32Array(PICTURE_SIZE ** 2).map((_, index) => 0xff000000 + index);
  return () => {
    for (let index = 0; index < pixels.length; index += 4) {
      pixels[index] = texels[index & 4095] as number;
      pixels[index + 1] = texels[(index + 1) & 4095] as number;
      pixels[index + 2] = texels[(index + 2) & 4095] as number;
      pixels[index + 3] = texels[(index + 3) & 4095] as number;
    }
  };
}

/** A function for each pose, which draws one frame. Any door moves on by a stage each time, and lights move. */
function framesOf({ scene, cameras }: Shots, settings: ImageSettings): (() => void)[] {
  const door = scene.cells.findIndex((kind) => kind > 0 && scene.blocks[kind - 1]?.jamb);
  return cameras.map((camera) => () => {
    scene.beat++;
    if (door >= 0) scene.stages[door] = 1 + (scene.beat % (DOOR_STAGES - 1));
    moveLights(scene);
    render(scene, camera, settings);
  });
}

/** Milliseconds for a frame of each job: the mean over its poses of each one's fastest round. */
function race<Name extends string>(jobs: Record<Name, (() => void)[]>, rounds: number): Record<Name, number> {
  const entries = Object.entries<(() => void)[]>(jobs).map(([name, frames]) => ({
    name,
    frames,
    fastest: frames.map(() => Infinity),
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { frames, fastest } of entries) {
      for (const [pose, frame] of frames.entries()) fastest[pose] = Math.min(fastest[pose], milliseconds(frame));
    }
  }
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  return Object.fromEntries(entries.map(({ name, fastest }) => [name, mean(fastest)])) as Record<Name, number>;
}

/** With buffers, as Chromium counts it, which leaves out WebAssembly's memory. */
function heapBytes(): number {
  return (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;
}

/** The heap's growth over a run of frames, less its growth over none. The middle of nine runs escapes a collection. */
function bytesPerFrame(frames: (() => void)[]): number {
  const growth = (count: number) => {
    const before = heapBytes();
    for (let frame = 0; frame < count; frame++) frames[frame % frames.length]();
    return heapBytes() - before;
  };
  return median(range(9).map(() => Math.abs(growth(frames.length) - growth(0)))) / frames.length;
}

export function probe() {
  const [plain, busy, lit] = [plainShots(), busyShots(), litShots()];
  const limit = createLimit();
  const small = { plain: framesOf(plain, SMALL), busy: framesOf(busy, SMALL), lit: framesOf(lit, SMALL) };
  const times = race({ limit: plain.cameras.map(() => limit), ...small }, ROUNDS);
  const heavy = {
    plainLarge: framesOf(plain, LARGE),
    busyLarge: framesOf(busy, LARGE),
    litLarge: framesOf(lit, LARGE),
    huge: framesOf(hugeShots(), SMALL),
  };
  const heavyTimes = race(heavy, HEAVY_ROUNDS);
  const garbage = bytesPerFrame(small.busy);
  const litGarbage = bytesPerFrame(small.lit);
  // Another brightness empties the atlas, so that every sheet is shaded anew.
  const cold = range(9).map((step) => milliseconds(framesOf(busy, { ...SMALL, brightness: 1.1 + step / 10 })[0]));
  (globalThis as unknown as { gc(): void }).gc();
  const buffers = heapBytes() + (wasmMemory?.buffer.byteLength ?? 0);
  if (!simd.isUsable) throw new Error('This browser cannot draw light, so the lit scene was timed unlit.');
  return { ...times, ...heavyTimes, garbage, litGarbage, cold: Math.min(...cold), buffers };
}
