import type { VNode } from 'preact';
import { PressButton } from '../../../ui/buttons.tsx';
import { clockText } from '../../../ui/figures.ts';
import { Readout } from '../../../ui/readout.tsx';
import { useText } from '../../../ui/text.ts';
import { wbrainText } from '../text.ts';
import type { Props } from './props.ts';

export function StatusLine({ status, options, play }: Props): VNode {
  const text = useText(wbrainText);
  const { rows, cols, level } = status.puzzle;
  const isPuzzle = status.stage === null;
  return (
    <div class="status-line">
      {isPuzzle && options.aids.timer && <Readout label={text.time}>{clockText(status.seconds)}</Readout>}
      <PressButton
        class="key wbrain-size"
        label={text.changeBoard(rows, cols, level)}
        disabled={!isPuzzle}
        onPress={() => play.openSheet('options')}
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
