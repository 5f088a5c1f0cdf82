import { describe, expect, it } from 'vitest';
import { Controls } from '../../src/input/controls.ts';
import { poseStick, STICK_RADIUS_PX } from '../../src/input/stick.ts';

function watched() {
  const changes = [];
  const controls = new Controls((action) => changes.push([action, controls.strength(action)]));
  return { controls, changes };
}

describe('controls', () => {
  it('hold an action until its last source lets go', () => {
    const { controls, changes } = watched();
    controls.set('key', 'fire', 1);
    controls.set('finger', 'fire', 1);
    controls.set('key', 'fire', 0);
    expect(changes).toEqual([['fire', 1]]);
    controls.set('finger', 'fire', 0);
    expect(changes.at(-1)).toEqual(['fire', 0]);
  });

  it('weigh opposite actions against each other', () => {
    const { controls } = watched();
    controls.set('key', 'left', 1);
    controls.set('stick', 'right', 0.25);
    expect(controls.axis('left', 'right')).toBe(-0.75);
  });

  it('let go of everything when disabled, and take nothing new', () => {
    const { controls, changes } = watched();
    controls.set('key', 'left', 1);
    controls.enable(false);
    controls.set('key', 'fire', 1);
    expect(changes).toEqual([
      ['left', 1],
      ['left', 0],
    ]);
  });
});

describe('the stick', () => {
  const centre = { x: 100, y: 100 };

  it('ignores a thumb that only trembles', () => {
    expect(poseStick(centre, centre).push).toEqual({ x: 0, y: 0 });
    expect(poseStick(centre, { x: 103, y: 102 }).push).toEqual({ x: 0, y: 0 });
  });

  it('pushes no harder on a diagonal', () => {
    const { push, atRim } = poseStick(centre, { x: 300, y: -100 });
    expect(Math.hypot(push.x, push.y)).toBeCloseTo(1);
    expect(atRim).toBe(true);
  });

  it('is pulled along by a thumb past its rim', () => {
    expect(poseStick(centre, { x: 200, y: 100 }).centre).toEqual({ x: 200 - STICK_RADIUS_PX, y: 100 });
  });
});
