import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { Readout } from '../../../ui/layout/readout.tsx';
import { ANY_SIZE } from '../rules/levels.ts';
import type { Status } from '../rules/status.ts';
import { atominoText, type Text } from '../text/index.ts';
import styles from './screen.module.css';

const NONE = '–';

type Figure = [name: keyof Text['figures'], value: number | string];

/** Only those that can mean something in this game, so that each has room for its words. */
function figuresOf({ score, stage, atoms, extraSize, mode, puzzle, moves }: Status): Figure[] {
  if (puzzle)
    return [
      ['moves', moves],
      ['par', puzzle.par],
    ];
  const figures: Figure[] = [['score', score]];
  const kind = stage?.task.kind;
  if (stage && stage.task.size > ANY_SIZE) figures.push(['size', stage.task.size]);
  if (stage) figures.push([kind === 'screws' ? 'screws' : 'left', stage.left]);
  figures.push(['set', atoms]);
  if (mode === 'b' || kind === 'molecules') figures.push(['extra', extraSize ?? NONE]);
  return figures;
}

export function StatusLine({ status }: { status: Status }): VNode {
  const { figures } = useText(atominoText);
  return (
    <div class={classes(layoutStyles.statusLine, styles.statusLine)}>
      {figuresOf(status).map(([name, value]) => (
        <Readout key={name} label={figures[name]}>
          {value}
        </Readout>
      ))}
    </div>
  );
}
