import type { PadBindings } from '../../../input/gamepad.ts';
import type { Action } from '../keymap.ts';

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
