import type { VNode } from 'preact';
import { Key } from '../../../ui/controls/buttons.tsx';
import { AGAIN, BULB, CUP, INFO, PLUS, REDO, SHARE, STACK, UNDO } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { wbrainText } from '../text/index.ts';
import { type Command, isAvailable, runCommand } from './commands.ts';
import styles from './screen.module.css';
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

function lookOf(command: Command, solved: boolean): { variant: 'main' | 'plain'; class: string } {
  if (solved && command === 'new') return { variant: 'main', class: classes(styles.key, styles.wide) };
  const isLesser = command === 'new' || command === 'info';
  return { variant: 'plain', class: classes(styles.key, isLesser && styles.lesser) };
}

export function Tray({ status, play }: Props): VNode {
  const text = useText(wbrainText);
  const forPuzzle = status.solved ? WHEN_SOLVED : IN_PLAY;
  return (
    <div class={classes(layoutStyles.tray, styles.tray)}>
      {(status.stage === null ? forPuzzle : IN_LESSON).map((command) => (
        <Key
          icon={ICONS[command]}
          name={text.keys[command]}
          key={command}
          {...lookOf(command, status.solved)}
          disabled={!isAvailable(command, status)}
          onPress={() => runCommand(command, status, play)}
        />
      ))}
    </div>
  );
}
