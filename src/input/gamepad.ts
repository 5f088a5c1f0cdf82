import type { Controls } from './controls.ts';

/** The standard layout, as the Gamepad specification numbers it. */
const BUTTONS = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

const STICKS = {
  leftStickLeft: { axis: 0, sign: -1 },
  leftStickRight: { axis: 0, sign: 1 },
  leftStickUp: { axis: 1, sign: -1 },
  leftStickDown: { axis: 1, sign: 1 },
  rightStickLeft: { axis: 2, sign: -1 },
  rightStickRight: { axis: 2, sign: 1 },
  rightStickUp: { axis: 3, sign: -1 },
  rightStickDown: { axis: 3, sign: 1 },
};

type PadControl = keyof typeof BUTTONS | keyof typeof STICKS;
export type PadBindings<Action extends string> = Readonly<Partial<Record<PadControl, Action>>>;

/** Nearly every pad starts with its left stick. In an unknown layout, any later axis may be a trigger or a hat. */
const KNOWN_AXES = 2;

/** The buttons and axes, of pads with an unknown layout, that have been seen to let go. */
const seenAtRest = new Set<string>();

/** In an unknown layout, what has been on from the start is a switch or a pedal, and no press. */
function trusted(pad: Gamepad, part: string, value: number): number {
  if (pad.mapping === 'standard') return value;
  const name = `${pad.index}/${pad.id}/${part}`;
  if (value === 0) seenAtRest.add(name);
  return seenAtRest.has(name) ? value : 0;
}

/** From -1 to 1, starting from the rim of the dead zone. */
function tiltOf(pad: Gamepad, axis: number, deadZone: number): number {
  if (pad.mapping !== 'standard' && axis >= KNOWN_AXES) return 0;
  const value = pad.axes[axis] ?? 0;
  const beyond = Math.max(0, Math.abs(value) - deadZone) / (1 - deadZone);
  return trusted(pad, `axis ${axis}`, Math.sign(value) * beyond);
}

function strengthOf(pad: Gamepad, control: PadControl, deadZone: number): number {
  if (control in BUTTONS) {
    return trusted(pad, control, pad.buttons[BUTTONS[control as keyof typeof BUTTONS]]?.pressed ? 1 : 0);
  }
  const { axis, sign } = STICKS[control as keyof typeof STICKS];
  return Math.max(0, tiltOf(pad, axis, deadZone) * sign);
}

/** Gamepads send no events for their buttons, so this polls, but only while one is connected. */
export function watchGamepads<Action extends string>(
  bindings: PadBindings<Action>,
  controls: Controls<Action>,
  deadZone: () => number,
): () => void {
  const bound = Object.entries(bindings) as [PadControl, Action][];
  let frame = 0;

  function poll(): void {
    cancelAnimationFrame(frame);
    // Missing on a page that is not served securely.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    if (pads.length === 0) seenAtRest.clear();
    for (const [control, action] of bound) {
      controls.set(control, action, Math.max(0, ...pads.map((pad) => strengthOf(pad, control, deadZone()))));
    }
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  }

  addEventListener('gamepadconnected', poll);
  poll();
  return () => {
    cancelAnimationFrame(frame);
    removeEventListener('gamepadconnected', poll);
  };
}
