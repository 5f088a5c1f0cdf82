import type { VNode } from 'preact';
import { PressButton } from '../../../ui/buttons.tsx';
import { clockText } from '../../../ui/figures.ts';
import { AGAIN, BULB, CUP, Icon, INFO, PLUS, REDO, SHARE, UNDO } from '../../../ui/icon.tsx';
import { Readout } from '../../../ui/readout.tsx';
import { useText } from '../../../ui/text.ts';
import { wbrainText } from '../text.ts';
import { type Command, carryOut, isAvailable } from './commands.ts';
import type { Props } from './props.ts';

const ICONS: Record<Command, string> = {
  undo: UNDO,
  redo: REDO,
  hint: BULB,
  retry: AGAIN,
  new: PLUS,
  info: INFO,
  share: SHARE,
  scores: CUP,
};

const IN_PLAY: Command[] = ['undo', 'redo', 'hint', 'retry', 'new', 'info'];
const IN_LESSON: Command[] = ['undo', 'hint', 'retry'];
const WHEN_SOLVED: Command[] = ['share', 'scores', 'new'];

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

export function Tray({ status, play }: Props): VNode {
  const text = useText(wbrainText);
  const forPuzzle = status.solved ? WHEN_SOLVED : IN_PLAY;
  return (
    <div class="tray">
      {(status.stage === null ? forPuzzle : IN_LESSON).map((command) => (
        <PressButton
          key={command}
          class={status.solved && command === 'new' ? 'key main' : 'key'}
          disabled={!isAvailable(command, status)}
          onPress={() => carryOut(command, status, play)}
        >
          <Icon path={ICONS[command]} />
          {text.keys[command]}
        </PressButton>
      ))}
    </div>
  );
}
