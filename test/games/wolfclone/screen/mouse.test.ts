import { expect, it } from 'vitest';
import { ReverseDetector, WheelStepper } from '../../../../src/games/wolfclone/screen/mouse.ts';
import { SLOP, turningFinger } from '../../../../src/games/wolfclone/screen/steering.ts';

function moved(detector, counts, milliseconds, from) {
  for (let time = 8; time <= milliseconds; time += 8) detector.move((counts * 8) / milliseconds, from + time);
  return detector.reversed;
}

it('reverses on a sharp pull and goes forward on a sharp push, but ignores a slow drift', () => {
  const detector = new ReverseDetector();
  expect(moved(detector, 300, 1000, 0)).toBe(false);
  expect(moved(detector, 100, 64, 2000)).toBe(true);
  expect(moved(detector, -300, 1000, 3000)).toBe(true);
  expect(moved(detector, -100, 64, 5000)).toBe(false);
});

it('takes a smudged tap for a tap, and turns without a jump once it is a drag', () => {
  const drag = (...xs) => {
    const heard = [];
    const finger = turningFinger(
      { x: 0, y: 0 },
      SLOP.button,
      (angle) => heard.push(angle),
      () => heard.push('tap'),
    );
    for (const [index, x] of xs.entries()) finger.move({ x, y: 0 }, { x: x - (xs[index - 1] ?? 0), y: 0 });
    finger.end({ x: 0, y: 0 }, true);
    return heard;
  };
  expect(drag(5, 12, 3)).toEqual(['tap']);
  expect(drag(5, 20, 120)).toEqual([expect.closeTo(0.85)]);
});

it('makes one step of each notch of a wheel, and few of a trackpad’s flick', () => {
  const stepsOf = (rolls, gapMs) => {
    const wheel = new WheelStepper();
    return rolls.filter((pixels, index) => wheel.roll(pixels, index * gapMs)).length;
  };
  expect(stepsOf([100, 100, -100], 200)).toBe(3);
  expect(stepsOf(Array(20).fill(12), 8)).toBe(1);
  expect(stepsOf([20, -20, 20, -20], 200)).toBe(0);
});
