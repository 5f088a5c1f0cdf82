import type { Keymap } from '../../ui/keymap.ts';
import { invadersText } from './text.ts';

export type Action = 'left' | 'right' | 'fire';

export const keymap: Keymap<Action, never> = {
  game: 'invaders',
  usual: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], fire: ['Space', 'ArrowUp', 'KeyW'] },
  names: (language) => invadersText[language],
};
