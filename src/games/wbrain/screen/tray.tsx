import type { VNode } from 'preact';
import { Key } from '../../../ui/controls/buttons.tsx';
import { AGAIN, CUP, INFO, MAP, PENCIL, PLAY, PLUS, REDO, SHARE, STACK, UNDO } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { JourneyKeys } from '../../../ui/modes/journey-keys.tsx';
import { BookmarkKey } from '../../../ui/teaching/bookmark-key.tsx';
import { HintKey } from '../../../ui/teaching/hint-key.tsx';
import { teachingText } from '../../../ui/teaching/text/index.ts';
import { uiText } from '../../../ui/text/index.ts';
import { JOURNEY_BOARDS } from '../rules/journey.ts';
import type { Status } from '../rules/status.ts';
import { wbrainText } from '../text/index.ts';
import type { Look } from '../types.ts';
import { bookmarkPlace, type Command, type CommandContext, hasPencil, isAvailable, runCommand } from './commands.ts';
import styles from './screen.module.css';

type KeyCommand = Exclude<Command, 'accept'>;

const ICONS: Record<Exclude<KeyCommand, 'hint' | 'bookmark'>, string> = {
  undo: UNDO,
  redo: REDO,
  aside: PENCIL,
  retry: AGAIN,
  new: PLUS,
  info: INFO,
  share: SHARE,
  scores: CUP,
  games: STACK,
  modes: MAP,
  freePlay: PLAY,
};

const ON_FIRST_BOARD: KeyCommand[] = ['undo', 'hint', 'modes', 'freePlay'];
const BEFORE_THE_PENCIL: KeyCommand[] = ['undo', 'hint', 'retry'];
const ON_JOURNEY: KeyCommand[] = ['undo', 'redo', 'aside', 'hint', 'bookmark', 'retry'];
const IN_FREE_PLAY: KeyCommand[] = [...ON_JOURNEY, 'new', 'info'];
const WHEN_SOLVED: KeyCommand[] = ['share', 'scores', 'games', 'new'];
const AFTER_DAILY: KeyCommand[] = ['share', 'scores'];
/** A game that cannot be shared is a saved lesson, from before the journey took its place. */
const AFTER_LESSON: KeyCommand[] = ['modes', 'new'];

function commandsFor(status: Status, isShared: boolean): KeyCommand[] {
  if (status.solved) return isShared ? WHEN_SOLVED : AFTER_LESSON;
  if (status.journey === null) return IN_FREE_PLAY;
  if (status.journey === 1) return ON_FIRST_BOARD;
  return hasPencil(status) ? ON_JOURNEY : BEFORE_THE_PENCIL;
}

interface TrayProps {
  context: CommandContext;
  tool: Look['tool'];
  /** Whether the game has a link. */
  isShared: boolean;
  nextDaily: VNode | null;
}

export function Tray({ context, tool, isShared, nextDaily }: TrayProps): VNode {
  const { status, play } = context;
  const { solved, journey } = status;
  const commands = nextDaily ? AFTER_DAILY : commandsFor(status, isShared);
  return (
    <div class={classes(layoutStyles.tray, styles.tray)} data-full={commands === IN_FREE_PLAY} data-solved={solved}>
      {solved && journey !== null ? (
        <JourneyKeys play={play} board={journey} boards={JOURNEY_BOARDS} isSolved />
      ) : (
        commands.map((command) => <CommandKey key={command} command={command} context={context} tool={tool} />)
      )}
      {nextDaily}
    </div>
  );
}

function CommandKey({
  command,
  context,
  tool,
}: {
  command: KeyCommand;
  context: CommandContext;
  tool: Look['tool'];
}): VNode {
  const { keys } = useText(wbrainText);
  const { modes } = useText(uiText);
  const { freePlay } = useText(teachingText);
  const { status } = context;
  const { hint, solved, guided } = status;
  const key = { disabled: !isAvailable(command, status), onPress: () => runCommand(command, context) };
  if (command === 'hint') return <HintKey shown={hint?.shown ?? null} {...key} />;
  if (command === 'bookmark') return <BookmarkKey place={bookmarkPlace(status)} class={styles.long} {...key} />;

  const named = { ...key, icon: ICONS[command], name: { ...keys, modes, freePlay }[command] };
  if (command === 'aside') {
    const isAskedFor = guided !== null && guided.action !== tool;
    return <Key {...named} pressed={tool === 'aside'} class={classes(isAskedFor && styles.askedFor)} />;
  }
  if (command === 'new' && solved) return <Key {...named} variant="main" />;
  return <Key {...named} class={classes((command === 'new' || command === 'info') && styles.lesser)} />;
}
