import type { VNode } from 'preact';
import { Key } from '../../../ui/controls/buttons.tsx';
import { AGAIN, BULB, CUP, INFO, PLUS, REDO, SHARE, STACK, UNDO } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { wbrainText } from '../text/index.ts';
import { type Command, isAvailable, runCommand } from './commands.ts';
import type { Props } from './screen.tsx';

const ICONS: Record<Command, string> = {
  undo: UNDO,
  redo: REDO,
  hint: BULB,
  retry: AGAIN,
  new: PLUS,
  info: INFO,
  share: SHARE,
  scores: CUP,
  games: STACK,
};

const IN_PLAY: Command[] = ['undo', 'redo', 'hint', 'retry', 'new', 'info'];
const IN_LESSON: Command[] = ['undo', 'hint', 'retry'];
const WHEN_SOLVED: Command[] = ['share', 'scores', 'games', 'new'];

function lookOf(command: Command, solved: boolean): string {
  if (solved) return command === 'new' ? 'key main' : 'key';
  return command === 'new' || command === 'info' ? 'key lesser' : 'key';
}

export function Tray({ status, play }: Props): VNode {
  const text = useText(wbrainText);
  const forPuzzle = status.solved ? WHEN_SOLVED : IN_PLAY;
  return (
    <div class="tray">
      {(status.stage === null ? forPuzzle : IN_LESSON).map((command) => (
        <Key
          icon={ICONS[command]}
          name={text.keys[command]}
          key={command}
          class={lookOf(command, status.solved)}
          disabled={!isAvailable(command, status)}
          onPress={() => runCommand(command, status, play)}
        />
      ))}
    </div>
  );
}
