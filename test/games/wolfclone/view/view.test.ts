import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { WolfCloneView } from '../../../../src/games/wolfclone/view/view.ts';
import { stage } from '../stage.ts';
import { LOOK } from './looks.ts';

const device = { now: 0, millisecondsPerPixel: 0, width: 0 };

/** A canvas that draws nothing, on a device whose clock moves only as pixels are put on it. */
function contextOf(canvas) {
  const putImageData = ({ width, height }) => {
    device.now += width * height * device.millisecondsPerPixel;
    device.width = width;
  };
  return new Proxy({ canvas, putImageData }, { get: (context, name) => context[name] ?? (() => {}) });
}

beforeAll(() => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.spyOn(performance, 'now').mockImplementation(() => device.now);
  vi.stubGlobal('navigator', { userAgent: 'Chrome' });
  vi.stubGlobal('ImageData', function ImageData(_, width, height) {
    Object.assign(this, { width, height });
  });
  vi.stubGlobal('OffscreenCanvas', function OffscreenCanvas() {
    this.getContext = () => contextOf(this);
    this.transferToImageBitmap = () => this;
  });
});
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('lowers the resolution of Sharp under a slow clock, holds it, and recovers without hunting', () => {
  const { state } = stage(['###', '#@#', '###']);
  const view = new WolfCloneView();
  const look = { ...LOOK, room: { x: 0, y: 0, width: 100, height: 50 } };
  const frame = { context: contextOf({}), width: 100, height: 50, pixelRatio: 1, elapsed: 1 / 60, blend: 0 };
  const widthsAt = (millisecondsPerFullFrame) => {
    device.millisecondsPerPixel = millisecondsPerFullFrame / 5000;
    const widths = Array.from({ length: 600 }, () => {
      view.draw(state, look, frame);
      return device.width;
    });
    return widths.filter((width, index) => width !== widths[index - 1]);
  };

  // The very first frame is a coarse one.
  expect(widthsAt(4)).toEqual([40, 100]);
  expect(widthsAt(25)).toEqual([100, 55]);
  const recovery = widthsAt(4);
  expect(recovery).toEqual(recovery.toSorted((a, b) => a - b));
  expect(recovery.at(-1)).toBe(100);
});
