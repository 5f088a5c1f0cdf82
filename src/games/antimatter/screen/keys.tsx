import type { VNode } from 'preact';
import { Key, PressButton } from '../../../ui/buttons.tsx';
import { REDO, SHARE, UNDO } from '../../../ui/icon.tsx';
import { shareLink } from '../../../ui/share.ts';
import { useText } from '../../../ui/text.ts';
import { isPlayableCount, routeOf } from '../link.ts';
import { squaresMarked } from '../rules/marks.ts';
import type { Status } from '../rules/status.ts';
import { antimatterText } from '../text.ts';
import type { PanelProps } from './props.ts';

export function HistoryKeys({ status, play }: PanelProps): VNode {
  const text = useText(antimatterText);
  return (
    <>
      <Key icon={UNDO} name={text.undo} disabled={!status.canUndo} onPress={() => play.send({ kind: 'undo' })} />
      <Key icon={REDO} name={text.redo} disabled={!status.canRedo} onPress={() => play.send({ kind: 'redo' })} />
    </>
  );
}

/** It ends the game for good, so it lights up only once there is a guess for every atom. */
export function RevealKey({ status, play }: PanelProps): VNode {
  const text = useText(antimatterText);
  const isReady = squaresMarked(status.marks, 'guess').length === status.atomCount;
  return (
    <PressButton
      class={isReady ? 'key main wide' : 'key wide'}
      disabled={!status.canReveal}
      onPress={() => play.send({ kind: 'reveal' })}
    >
      {text.reveal}
    </PressButton>
  );
}

export function ShareKey({ status: { visible } }: { status: Status }): VNode {
  const text = useText(antimatterText);
  const layout = visible && isPlayableCount(visible.atoms.length) ? visible : null;
  return (
    <Key
      icon={SHARE}
      name={text.share}
      class="key main half"
      disabled={!layout}
      onPress={() => layout && shareLink(routeOf(layout), 'AntiMatter')}
    />
  );
}
