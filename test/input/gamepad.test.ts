import { afterEach, expect, it, vi } from 'vitest';
import { Controls } from '../../src/input/controls.ts';
import { watchGamepads } from '../../src/input/gamepad.ts';
import { DEAD_ZONE } from '../../src/storage/preferences.ts';

const BINDINGS = { leftStickRight: 'right', leftStickUp: 'forward', rightStickLeft: 'turn', south: 'fire' };

afterEach(() => vi.unstubAllGlobals());

/** Shows a pad in each state in turn, and gives what is held at the end. */
function heldAfter(mapping: string, states, deadZone = DEAD_ZONE.usual / 100) {
  let pads = [];
  let poll;
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  vi.stubGlobal('addEventListener', (_, listener) => (poll = listener));
  vi.stubGlobal('requestAnimationFrame', () => 0);
  vi.stubGlobal('cancelAnimationFrame', () => {});
  const controls = new Controls(() => {});
  watchGamepads(BINDINGS, controls, () => deadZone);
  for (const { axes = [], pressed = false } of states) {
    pads = [null, { index: 1, id: 'pad', mapping, axes, buttons: [{ pressed }] }];
    poll();
  }
  return Object.values(BINDINGS).filter((action) => controls.strength(action) > 0);
}

it.each([
  ['triggers among its axes', '', { axes: [0, 0, -1, 0, 0, -1, 0, 0] }],
  ['pedals for its first axes', '', { axes: [1, -1] }],
  ['a switch that is on', '', { pressed: true }],
  ['worn sticks', 'standard', { axes: [0.27, Math.fround(-0.3), -0.3] }],
])('an untouched pad with %s does nothing', (_, mapping, state) => {
  expect(heldAfter(mapping, [state, state])).toEqual([]);
});

it('a pad of unknown layout plays with its left stick and buttons, and a trigger never turns', () => {
  const states = [{ axes: [0, 0, -1] }, { axes: [0, 0, 0] }, { axes: [1, -1, -1], pressed: true }];
  expect(heldAfter('', states)).toEqual(['right', 'forward', 'fire']);
});

it('the dead zone decides what counts as a push', () => {
  expect(heldAfter('standard', [{ axes: [0.27] }], 0.12)).toEqual(['right']);
  expect(heldAfter('standard', [{ axes: [0.45] }], 0.48)).toEqual([]);
});
