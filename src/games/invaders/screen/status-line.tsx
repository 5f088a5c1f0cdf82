import type { VNode } from 'preact';
import { range } from '../../../lib/numbers.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { Readout } from '../../../ui/layout/readout.tsx';
import type { Status } from '../rules/status.ts';
import { invadersText } from '../text/index.ts';
import styles from './screen.module.css';

const MOST_LIVES_DRAWN = 4;

export function StatusLine({ status }: { status: Status }): VNode {
  const text = useText(invadersText);
  return (
    <div class={classes(layoutStyles.statusLine, styles.statusLine)}>
      <Readout label={text.score}>{status.score}</Readout>
      <Readout label={status.week ? text.wave : text.level}>{status.level}</Readout>
      <Readout label={status.week ? text.bonusClock : text.time}>{status.secondsLeft}</Readout>
      <Readout label={text.lives}>
        <Lives count={status.lives} />
      </Readout>
    </div>
  );
}

/** More than fit side by side are shown as one, with their number. */
function Lives({ count }: { count: number }): VNode {
  const isCounted = count > MOST_LIVES_DRAWN;
  return (
    <span class={styles.lives}>
      <span class={isCounted ? undefined : 'unseen'}>{count}</span>
      {range(isCounted ? 1 : count).map((life) => (
        <svg key={life} viewBox="0 0 12 12" aria-hidden="true">
          <path d="M5 1h2v3.2q2 .5 2.2 2.8H11l1 2v2H0V9l1-2h1.8Q3 4.7 5 4.2z" />
        </svg>
      ))}
    </span>
  );
}
