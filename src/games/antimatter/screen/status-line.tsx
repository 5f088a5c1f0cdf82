import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { Readout } from '../../../ui/layout/readout.tsx';
import { squaresMarked } from '../rules/marks.ts';
import { countMarkers } from '../rules/score.ts';
import type { Status } from '../rules/status.ts';
import { antimatterText } from '../text/index.ts';
import styles from './screen.module.css';

export function StatusLine({ status: { phase, size, atomCount, rays, marks, verdict } }: { status: Status }): VNode {
  const text = useText(antimatterText);
  const guesses = squaresMarked(marks, 'guess').length;
  if (phase === 'setting') {
    return (
      <div class={classes(layoutStyles.statusLine, styles.statusLine)}>
        <Readout label={text.chamber}>{`${size} × ${size}`}</Readout>
        <Readout label={text.atoms}>{guesses}</Readout>
      </div>
    );
  }
  return (
    <div class={classes(layoutStyles.statusLine, styles.statusLine)}>
      <Readout label={text.score}>{verdict?.score ?? countMarkers(rays)}</Readout>
      <Readout label={text.rays}>{rays.length}</Readout>
      {phase !== 'showing' && <Readout label={text.guesses}>{`${guesses} / ${atomCount}`}</Readout>}
    </div>
  );
}
