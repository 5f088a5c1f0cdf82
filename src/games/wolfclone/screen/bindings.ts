import type { PadBindings } from '../../../input/gamepad.ts';
import type { KeyBindings } from '../../../input/keys.ts';
import type { Options } from '../options.ts';

/** The original's function keys. Browsers keep some of them, so each setting is also among the options. */
export const SETTINGS = {
  F1: { viewWidth: 'small' },
  F2: { viewWidth: 'medium' },
  F3: { viewWidth: 'large' },
  F4: { focalLength: 'small' },
  F5: { focalLength: 'medium' },
  F6: { focalLength: 'large' },
  F7: { floor: true },
  F8: { floor: false },
  F9: { depthCueing: true },
  F10: { depthCueing: false },
} as const satisfies Record<string, Partial<Options>>;

export const MOVES = ['forward', 'back', 'left', 'right', 'turn-left', 'turn-right', 'run'] as const;

export type Action = (typeof MOVES)[number] | 'fire' | 'use' | 'map' | 'zoom-in' | 'zoom-out' | keyof typeof SETTINGS;

export const KEYS: KeyBindings<Action> = {
  KeyW: 'forward',
  ArrowUp: 'forward',
  KeyS: 'back',
  ArrowDown: 'back',
  KeyA: 'left',
  ',': 'left',
  Comma: 'left',
  KeyD: 'right',
  '.': 'right',
  Period: 'right',
  ArrowLeft: 'turn-left',
  ArrowRight: 'turn-right',
  ShiftLeft: 'run',
  ShiftRight: 'run',
  AltLeft: 'fire',
  KeyF: 'fire',
  Space: 'use',
  KeyE: 'use',
  m: 'map',
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
  _: 'zoom-out',
  ...Object.fromEntries(Object.keys(SETTINGS).map((key) => [key, key as Action])),
};

export const PAD: PadBindings<Action> = {
  leftStickUp: 'forward',
  up: 'forward',
  leftStickDown: 'back',
  down: 'back',
  leftStickLeft: 'left',
  leftStickRight: 'right',
  rightStickLeft: 'turn-left',
  left: 'turn-left',
  rightStickRight: 'turn-right',
  right: 'turn-right',
  leftTrigger: 'run',
  rightTrigger: 'fire',
  south: 'use',
  north: 'map',
  rightBumper: 'zoom-in',
  leftBumper: 'zoom-out',
};

export const STICK = { up: 'forward', down: 'back', left: 'left', right: 'right', rim: 'run' } as const;
