import type { PadBindings } from '../../../input/gamepad.ts';
import type { Keymap } from '../../../input/keys.ts';
import { type Options, storedOptions } from '../setup/options.ts';
import { fightText, helpText } from '../text/index.ts';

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

export type Setting = keyof typeof SETTINGS;
type PlayerAction = (typeof MOVES)[number] | 'fire' | 'use' | 'map' | 'zoom-in' | 'zoom-out';
export type Action = PlayerAction | Setting;

export const keymap: Keymap<PlayerAction, Setting> = {
  game: 'wolfclone',
  usual: {
    forward: ['KeyW', 'ArrowUp'],
    back: ['KeyS', 'ArrowDown'],
    left: ['KeyA', 'Comma'],
    right: ['KeyD', 'Period'],
    'turn-left': ['ArrowLeft'],
    'turn-right': ['ArrowRight'],
    run: ['ShiftLeft', 'ShiftRight'],
    fire: ['KeyF', 'AltLeft'],
    use: ['Space', 'KeyE'],
    map: ['m'],
    'zoom-in': ['+', '='],
    'zoom-out': ['-', '_'],
  },
  names: () => ({ ...helpText.current.keys, fire: fightText(storedOptions.value.kids).current.fire }),
  fixed: Object.fromEntries(Object.keys(SETTINGS).map((key) => [key, key as Setting])),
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
