import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { queryOf } from '../../../links/link.ts';
import { noteAnswerKnown } from '../../../storage/standings.ts';
import { Key, PressButton } from '../../../ui/controls/buttons.tsx';
import { REDO, SHARE, UNDO } from '../../../ui/controls/icon.tsx';
import { Confirmation } from '../../../ui/dialogs/dialog.tsx';
import { shareLink } from '../../../ui/dialogs/share.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { squaresMarked } from '../rules/marks.ts';
import type { Status } from '../rules/status.ts';
import { isPlayableCount, parametersOf, routeOf } from '../setup/link.ts';
import { antimatterText } from '../text/index.ts';
import styles from './panel.module.css';
import type { PanelProps } from './screen.tsx';

export function HistoryKeys({ status, play }: PanelProps): VNode {
  const text = useText(antimatterText);
  return (
    <>
      <Key
        class={styles.key}
        icon={UNDO}
        name={text.undo}
        disabled={!status.canUndo}
        onPress={() => play.send({ kind: 'undo' })}
      />
      <Key
        class={classes(styles.key, styles.lesser)}
        icon={REDO}
        name={text.redo}
        disabled={!status.canRedo}
        onPress={() => play.send({ kind: 'redo' })}
      />
    </>
  );
}

/** It ends the game for good, so until there is a guess for every atom it stays dim, and asks first. */
export function RevealKey({ status, play }: PanelProps): VNode {
  const text = useText(antimatterText);
  const [isAsking, setAsking] = useState(false);
  const guesses = squaresMarked(status.marks, 'guess').length;
  const isReady = guesses === status.atomCount;
  const reveal = (): void => play.send({ kind: 'reveal' });
  return (
    <>
      <PressButton
        variant={isReady ? 'main' : 'plain'}
        class={classes(styles.key, styles.wide, styles.usual)}
        disabled={!status.canReveal}
        onPress={isReady ? reveal : () => setAsking(true)}
      >
        {text.reveal}
      </PressButton>
      {isAsking && (
        <Confirmation
          title={text.early.title}
          refuse={text.early.stay}
          agree={text.early.reveal}
          onAgree={reveal}
          onClose={() => setAsking(false)}
        >
          {text.early.why(guesses, status.atomCount)}
        </Confirmation>
      )}
    </>
  );
}

export function ShareKey({ status: { visible } }: { status: Status }): VNode {
  const text = useText(antimatterText);
  const layout = visible && isPlayableCount(visible.atoms.length) ? visible : null;

  function share(): void {
    if (!layout) return;
    shareLink(routeOf(layout), 'AntiMatter');
    noteAnswerKnown('antimatter', queryOf(parametersOf(layout)));
  }

  return (
    <Key
      icon={SHARE}
      name={text.share}
      variant="main"
      class={classes(styles.key, styles.half)}
      disabled={!layout}
      onPress={share}
    />
  );
}
