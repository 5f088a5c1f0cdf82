import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { swallowGhostClick } from '../../../input/browser-defaults.ts';
import { withListeners } from '../../../input/listen.ts';
import { useControls, useFingers, useGestures } from '../../../ui/hooks/input.ts';
import { useKeys } from '../../../ui/hooks/keymap.ts';
import { JOURNEY } from '../rules/journey.ts';
import { isUntimed } from '../rules/position.ts';
import { ROUND_WIDTHS } from '../rules/tuning.ts';
import { keymap, PAD, UNTIMED_PAD } from './keymap.ts';
import type { Props } from './screen.tsx';
import { learnTip } from './tips.ts';

/** The obvious thing after a level or a puzzle. */
export function goOn({ status: { mode, puzzle, ending }, play }: Props): void {
  if (!puzzle) play.send({ kind: 'nextLevel' });
  if (!puzzle || !ending) return;
  const board = puzzle.number + 1;
  if (mode === 'extra') play.start({ mode, board: Math.min(board, ROUND_WIDTHS.length) });
  else if (board <= JOURNEY.length) play.resume({ mode, board });
  else play.open('modes');
}

export function rotateByGesture({ play, phase }: Props): void {
  if (phase !== 'running') return;
  learnTip('rotate');
  play.send({ kind: 'rotate' });
}

/** What keys, a gamepad and swipes mean. During the demo, any touch or key ends it. */
export function useShortcuts(screen: RefObject<HTMLElement | null>, props: Props): void {
  const { status, phase, play } = props;
  const watching = status.showing === 'demo' && phase === 'running';
  const playing = status.showing !== 'demo' && phase === 'running' && !status.ending;

  useControls({
    enabled: playing || (phase === 'running' && status.puzzle !== null),
    keys: useKeys(keymap),
    pad: isUntimed(status.mode) ? UNTIMED_PAD : PAD,
    onPress: (kind) => (kind === 'next' ? goOn(props) : play.send({ kind })),
  });
  useGestures(screen, {
    swipe(_direction, { x, y }): void {
      const beside = !document.elementFromPoint(x, y)?.closest('button, [data-board]');
      if (playing && beside) rotateByGesture(props);
    },
  });

  function stopDemo(): void {
    // The title card is about to appear under this finger.
    swallowGhostClick();
    play.leave();
  }

  useFingers(screen, () => (watching ? { end: stopDemo } : null));
  useEffect(() => {
    if (!watching) return undefined;
    return withListeners((options) => addEventListener('keydown', play.leave, options));
  }, [watching, play]);
  useEffect(() => {
    if (watching && status.phase === 'lost') play.leave();
  }, [watching, status.phase, play]);
}
