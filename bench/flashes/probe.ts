// Runs in Chromium.
import type { DrawFrame } from '../../src/contract/game.ts';
import { createContext } from '../../src/engine/sprites.ts';
import { FlashMeter, FRAMES_PER_SECOND } from '../../test/support/flash-meter.ts';
import { SCENES, type Scene, WINDOW } from './scenes.ts';

const SCALE = 1 / 8;
const SECONDS = 5;
/** In CSS pixels: about two degrees. */
const PATCH = 64;

export interface Reading {
  name: string;
  share: number;
  isBounded: boolean;
}

function watch({ name, game, state, look, step, moves, isUnguarded, scale = SCALE }: Scene): Reading[] {
  const context = createContext(WINDOW.width * scale, WINDOW.height * scale);
  const { width, height } = context.canvas;
  const display = { ...WINDOW, pixelRatio: scale, dark: false, calm: false };
  const frame: DrawFrame = { ...display, context, elapsed: 1 / FRAMES_PER_SECOND, blend: 1 };
  const view = game.createView();
  const [fine, coarse] = [1, PATCH * scale].map((patch) => new FlashMeter(width, height, scale, patch));
  for (let count = 0; count < SECONDS * FRAMES_PER_SECOND; count++) {
    step(count, (cue) => view.react(cue, state));
    context.setTransform(scale, 0, 0, scale, 0, 0);
    view.draw(state, look, frame);
    const { data } = context.getImageData(0, 0, width, height);
    fine.watch(data);
    coarse.watch(data);
  }
  const byPixel = { name, share: fine.worstShare, isBounded: !moves };
  const inPatches = { name: `${name}, in patches`, share: coarse.worstShare, isBounded: !isUnguarded };
  return moves ? [byPixel, inPatches] : [byPixel];
}

export function probe(): Reading[] {
  // WolfClone puts off painting what is out of sight, and no timer could fire during a scene.
  Object.assign(globalThis, { setTimeout: (job: () => void) => job() });
  return SCENES.flatMap(watch);
}
