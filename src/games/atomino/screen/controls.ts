import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { swallowGhostClick } from '../../../input/browser-defaults.ts';
import { withListeners } from '../../../input/listen.ts';
import { useControls, useFingers, useGestures } from '../../../ui/hooks/input.ts';
import { useKeys } from '../../../ui/hooks/keymap.ts';
import { learn } from '../../../ui/teaching/hint.tsx';
import { keymap, PAD } from './keymap.ts';
import type { Props } from './screen.tsx';

export const AIM_HINT = 'atomino/aim';
export const ROTATE_HINT = 'atomino/rotate';

export function rotateByGesture({ play, phase }: Props): void {
  if (phase !== 'running') return;
  learn(ROTATE_HINT);
  play.send({ kind: 'rotate' });
}

/** What keys, a gamepad and swipes mean. During the demo, any touch or key ends it. */
export function useShortcuts(screen: RefObject<HTMLElement | null>, props: Props): void {
  const { status, phase, play } = props;
  const watching = status.showing === 'demo' && phase === 'running';
  const playing = status.showing !== 'demo' && phase === 'running' && !status.ending;

  useControls({ enabled: playing, keys: useKeys(keymap), pad: PAD, onPress: (kind) => play.send({ kind }) });
  useGestures(screen, {
    swipe(_direction, { x, y }): void {
      const beside = !document.elementFromPoint(x, y)?.closest('button, [data-board], [data-lesson-card]');
      if (playing && beside) rotateByGesture(props);
    },
  });

  function stopDemo(): void {
    // The title's buttons are about to appear under this finger.
    swallowGhostClick();
    play.send({ kind: 'stopDemo' });
  }

  useFingers(screen, () => (watching ? { end: stopDemo } : null));
  useEffect(() => {
    if (!watching) return undefined;
    return withListeners((options) => addEventListener('keydown', () => play.send({ kind: 'stopDemo' }), options));
  }, [watching, play]);
}
