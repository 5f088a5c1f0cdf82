import type { PadBindings } from '../../../input/gamepad.ts';
import type { Keymap } from '../../../input/keys.ts';
import { invadersText } from '../text/index.ts';

export type Action = 'left' | 'right' | 'fire';

export const keymap: Keymap<Action, never> = {
  game: 'invaders',
  usual: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], fire: ['Space', 'ArrowUp', 'KeyW'] },
  names: () => invadersText.current,
};

export const PAD: PadBindings<Action> = {
  left: 'left',
  leftStickLeft: 'left',
  right: 'right',
  leftStickRight: 'right',
  south: 'fire',
  rightTrigger: 'fire',
};
