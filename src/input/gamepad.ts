import type { Controls } from './controls.ts';

const DEAD_ZONE = 0.2;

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

function strengthOf(pad: Gamepad, control: PadControl): number {
  if (control in BUTTONS) return pad.buttons[BUTTONS[control as keyof typeof BUTTONS]]?.pressed ? 1 : 0;
  const { axis, sign } = STICKS[control as keyof typeof STICKS];
  return Math.max(0, ((pad.axes[axis] ?? 0) * sign - DEAD_ZONE) / (1 - DEAD_ZONE));
}

/** Gamepads send no events for their buttons, so this polls, but only while one is connected. */
export function watchGamepads<Action extends string>(
  bindings: PadBindings<Action>,
  controls: Controls<Action>,
): () => void {
  const bound = Object.entries(bindings) as [PadControl, Action][];
  let frame = 0;

  function poll(): void {
    cancelAnimationFrame(frame);
    // Missing on a page that is not served securely.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    for (const [control, action] of bound) {
      controls.set(control, action, Math.max(0, ...pads.map((pad) => strengthOf(pad, control))));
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
