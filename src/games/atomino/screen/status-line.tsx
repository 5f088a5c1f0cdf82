import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { Readout } from '../../../ui/layout/readout.tsx';
import { ANY_SIZE } from '../rules/levels.ts';
import type { Status } from '../rules/status.ts';
import { atominoText } from '../text/index.ts';
import styles from './screen.module.css';

const NONE = '–';

export function StatusLine({ status }: { status: Status }): VNode {
  const { figures } = useText(atominoText);
  const { score, stage, atoms, extraSize, mode } = status;
  return (
    <div class={classes(layoutStyles.statusLine, styles.statusLine)}>
      <Readout label={figures.score}>{score}</Readout>
      {stage && <Readout label={figures.size}>{stage.task.size > ANY_SIZE ? stage.task.size : NONE}</Readout>}
      {stage && <Readout label={figures.left}>{stage.left}</Readout>}
      <Readout label={figures.set}>{atoms}</Readout>
      {mode !== 'zen' && <Readout label={figures.extra}>{extraSize ?? NONE}</Readout>}
    </div>
  );
}
