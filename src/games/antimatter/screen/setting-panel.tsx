import type { VNode } from 'preact';
import { Key, PressButton } from '../../../ui/controls/buttons.tsx';
import { MINUS, PLUS } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { ATOM_COUNTS, SIZES } from '../rules/chamber.ts';
import { antimatterText } from '../text/index.ts';
import { HistoryKeys, ShareKey } from './keys.tsx';
import styles from './panel.module.css';
import type { PanelProps } from './screen.tsx';

export function SettingPanel({ status, play }: PanelProps): VNode {
  const text = useText(antimatterText);
  const { size } = status;
  const resize = (by: number): void => play.send({ kind: 'resize', size: size + by });
  return (
    <>
      <div class={styles.message}>
        <p>{text.placeAtoms(ATOM_COUNTS.least, ATOM_COUNTS.most)}</p>
      </div>
      <div class={styles.keys}>
        <Key
          class={classes(styles.key, styles.terse)}
          icon={MINUS}
          name={text.smaller}
          disabled={size <= SIZES.least}
          onPress={() => resize(-1)}
        />
        <Key
          class={classes(styles.key, styles.terse)}
          icon={PLUS}
          name={text.larger}
          disabled={size >= SIZES.most}
          onPress={() => resize(1)}
        />
        <HistoryKeys status={status} play={play} />
        <PressButton class={classes(styles.key, styles.double)} onPress={() => play.send({ kind: 'clearAll' })}>
          {text.clearAll}
        </PressButton>
        <PressButton class={classes(styles.key, styles.half)} onPress={play.leave}>
          {text.leave}
        </PressButton>
        <ShareKey status={status} />
      </div>
    </>
  );
}
