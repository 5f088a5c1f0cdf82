import type { VNode } from 'preact';
import { clockText } from '../../../i18n/figures.ts';
import { PressButton } from '../../../ui/controls/buttons.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { Readout } from '../../../ui/layout/readout.tsx';
import { wbrainText } from '../text/index.ts';
import styles from './screen.module.css';
import type { Props } from './screen.tsx';

export function StatusLine({ status, options, play }: Props): VNode {
  const text = useText(wbrainText);
  const { rows, cols, level } = status.puzzle;
  const isPuzzle = status.stage === null;
  return (
    <div class={classes(layoutStyles.statusLine, styles.statusLine)}>
      {isPuzzle && options.aids.timer && <Readout label={text.time}>{clockText(status.seconds)}</Readout>}
      <PressButton
        class={styles.size}
        label={text.changeBoard(rows, cols, level)}
        disabled={!isPuzzle}
        onPress={() => play.open('options')}
      >
        <b>
          {rows} × {cols}
        </b>
        {text.level(level)}
      </PressButton>
      {isPuzzle && options.aids.scores && <Readout label={text.undos}>{status.undos}</Readout>}
    </div>
  );
}
