import { combineStops, withListeners } from '../../input/listen.ts';
import type { Stop } from '../../lib/observable.ts';
import { watchSize } from '../../ui/hooks/element-events.ts';
import { appearance } from '../appearance.ts';
import type { WorkerClient } from './worker-client.ts';

const HIGHEST_RATIO = 3;
/** About a large phone's. More pixels than this cost battery and show no more. */
const MOST_PIXELS = 3_700_000;

function pixelRatioFor(width: number, height: number, deviceRatio: number): number {
  return Math.min(deviceRatio, HIGHEST_RATIO, Math.sqrt(MOST_PIXELS / (width * height)));
}

/** Keeps the worker told how its canvas is shown. */
export function watchDisplay(canvas: HTMLCanvasElement, worker: WorkerClient): Stop {
  let told = '';
  function describe(): void {
    const { width, height } = canvas.getBoundingClientRect();
    const display = { width, height, pixelRatio: pixelRatioFor(width, height, devicePixelRatio), ...appearance.value };
    const text = JSON.stringify(display);
    if (width > 0 && height > 0 && text !== told) worker.tell({ kind: 'display', display });
    told = text;
  }

  function repaint(): void {
    if (!document.hidden) worker.tell({ kind: 'repaint' });
  }

  return combineStops(
    watchSize(canvas, describe),
    appearance.watch(describe),
    withListeners((options) => document.addEventListener('visibilitychange', repaint, options)),
  );
}
