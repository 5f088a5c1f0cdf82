import type { PadBindings } from '../../../input/gamepad.ts';
import type { Keymap } from '../../../input/keys.ts';
import { WEAPONS, type Weapon } from '../level/format.ts';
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
type PlayerAction = (typeof MOVES)[number] | 'fire' | 'use' | 'weapon' | 'map' | 'zoom-in' | 'zoom-out';
/** A gamepad's bumpers step through the weapons, or the zoom of the open map. */
type Bumper = 'step-back' | 'step-on';
export type Action = PlayerAction | Setting | Weapon | Bumper;

export const keymap: Keymap<PlayerAction, Setting | Weapon> = {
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
    weapon: ['KeyQ'],
    map: ['m'],
    'zoom-in': ['+', '='],
    'zoom-out': ['-', '_'],
  },
  names(): Record<PlayerAction, string> {
    const { fire, changeWeapon } = fightText(storedOptions.value.kids).current;
    return { ...helpText.current.keys, fire, weapon: changeWeapon };
  },
  fixed: {
    ...Object.fromEntries(Object.keys(SETTINGS).map((key) => [key, key as Setting])),
    ...Object.fromEntries(WEAPONS.map((weapon, index) => [`Digit${index + 1}`, weapon])),
  },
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
  west: 'weapon',
  rightBumper: 'step-on',
  leftBumper: 'step-back',
};
