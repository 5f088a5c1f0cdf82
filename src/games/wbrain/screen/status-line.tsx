import type { VNode } from 'preact';
import { clockText } from '../../../i18n/figures.ts';
import { PressButton } from '../../../ui/controls/buttons.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { Readout } from '../../../ui/layout/readout.tsx';
import { JourneyButton } from '../../../ui/teaching/journey.tsx';
import { wbrainText } from '../text/index.ts';
import { journeyIn } from './modes.tsx';
import styles from './screen.module.css';
import type { Props } from './screen.tsx';

export function StatusLine(props: Props): VNode {
  const { journey } = props.status;
  return (
    <div class={classes(layoutStyles.statusLine, styles.statusLine)}>
      {journey === null ? <InFreePlay {...props} /> : <OnJourney {...props} number={journey} />}
    </div>
  );
}

function InFreePlay({ status, options, play }: Props): VNode {
  const text = useText(wbrainText);
  const { rows, cols, level } = status.puzzle;
  return (
    <>
      {options.aids.timer && <Readout label={text.time}>{clockText(status.seconds)}</Readout>}
      <PressButton class={styles.size} label={text.changeBoard(rows, cols, level)} onPress={() => play.open('options')}>
        <b>
          {rows} × {cols}
        </b>
        {text.level(level)}
      </PressButton>
      {options.aids.scores && <Readout label={text.undos}>{status.undos}</Readout>}
    </>
  );
}

function OnJourney({ status, play, number }: Props & { number: number }): VNode {
  const text = useText(wbrainText);
  const { level } = status.puzzle;
  return (
    <JourneyButton
      journey={journeyIn(text)}
      board={number}
      stars={status.stars}
      isEarned={status.solved}
      detail={level > 0 ? text.level(level) : undefined}
      onPress={() => play.open('modes')}
    />
  );
}
