import type { VNode } from 'preact';
import { Readout } from '../../../ui/readout.tsx';
import { useText } from '../../../ui/text.ts';
import { ANY_SIZE } from '../rules/levels.ts';
import type { Status } from '../rules/status.ts';
import { atominoText } from '../text.ts';

const NONE = '–';

export function StatusLine({ status }: { status: Status }): VNode {
  const { figures } = useText(atominoText);
  const { score, stage, atoms, extraSize, mode } = status;
  return (
    <div class="status-line">
      <Readout label={figures.score}>{score}</Readout>
      {stage && <Readout label={figures.size}>{stage.task.size > ANY_SIZE ? stage.task.size : NONE}</Readout>}
      {stage && <Readout label={figures.left}>{stage.left}</Readout>}
      <Readout label={figures.set}>{atoms}</Readout>
      {mode !== 'zen' && <Readout label={figures.extra}>{extraSize ?? NONE}</Readout>}
    </div>
  );
}
