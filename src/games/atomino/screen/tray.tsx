import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import buttonStyles from '../../../ui/controls/buttons.module.css';
import { Key, PressButton } from '../../../ui/controls/buttons.tsx';
import { AGAIN, Icon, REDO, UNDO } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { LessonCard } from '../../../ui/teaching/lesson.tsx';
import { LESSON_MOVES } from '../rules/lesson.ts';
import type { Input } from '../rules/play.ts';
import { atominoText } from '../text/index.ts';
import { placeName } from './names.ts';
import styles from './screen.module.css';
import type { Props } from './screen.tsx';

const FLAG = 'M6 21V4h12l-3 4 3 4H6';
const SPARKLE = 'M12 3q1.5 7.5 9 9-7.5 1.5-9 9-1.5-7.5-9-9 7.5-1.5 9-9';
const ROTATE = 'M12 10a2 2 0 100 4 2 2 0 000-4M20 4v5h-5M19.5 9A8 8 0 005 8M4 20v-5h5M4.5 15A8 8 0 0019 16';

/** The kinds of input that a button can send with nothing more to say. */
type Command = Exclude<Input['kind'], 'place' | 'startDemo'>;

function Lesson({ status, play }: Props): VNode {
  const text = useText(atominoText);
  const { lesson } = text;
  const step = Math.min(status.moves, LESSON_MOVES.length);
  const asked = LESSON_MOVES[step];

  return (
    <LessonCard step={step} steps={lesson.length} onNext={() => play.send({ kind: 'showMove' })} onEnd={play.leave}>
      {lesson[step]}
      {asked && <span class="unseen"> ({placeName(asked.square, text)})</span>}
    </LessonCard>
  );
}

interface CarefulKeyProps {
  name: string;
  icon: string;
  onPress(): void;
}

/** For what cannot be taken back. It asks first, as it lies beside Rotate and where the offer has just been. */
function CarefulKey({ name, icon, onPress }: CarefulKeyProps): VNode {
  const text = useText(atominoText);
  const [asked, setAsked] = useState(false);

  function press(): void {
    if (asked) onPress();
    setAsked(!asked);
  }

  return (
    <Key
      class={styles.key}
      icon={icon}
      name={asked ? text.sure : name}
      variant={asked ? 'main' : 'plain'}
      onPress={press}
    />
  );
}

function NextLevel({ play }: Props): VNode {
  const text = useText(atominoText);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <button
      ref={button}
      type="button"
      class={classes(buttonStyles.key, styles.key, buttonStyles.main, styles.large)}
      onClick={() => play.send({ kind: 'nextLevel' })}
    >
      {text.nextLevel}
    </button>
  );
}

export function Tray(props: Props): VNode {
  const { status, phase, play } = props;
  const { showing, turns } = status;
  const text = useText(atominoText);
  const hasUndo = showing === 'game' && status.mode === 'zen';
  const mayOffer = showing === 'game' && (status.mode === 'b' || status.stage?.task.kind === 'molecules');

  function send(kind: Command): void {
    if (phase === 'running') play.send({ kind });
  }

  /** A move withdraws its question. */
  function carefulKey(kind: Command, name: string, icon: string): VNode {
    return <CarefulKey key={status.moves} name={name} icon={icon} onPress={() => send(kind)} />;
  }

  /** Its place is kept while it is empty, so that the offer neither moves nor covers Rotate. */
  function extraRoundKey(): VNode {
    if (status.phase === 'extra') return carefulKey('giveUpExtra', text.giveUp, FLAG);
    if (status.phase === 'offer') {
      return (
        <Key
          icon={SPARKLE}
          name={text.extraRound}
          variant="main"
          class={classes(styles.key, styles.offer)}
          onPress={() => send('acceptExtra')}
        />
      );
    }
    return (
      <span class={classes(buttonStyles.key, styles.key, styles.vacant)}>
        <Icon path={SPARKLE} />
      </span>
    );
  }

  if (showing === 'demo') {
    return (
      <button
        type="button"
        class={classes(buttonStyles.key, styles.key, styles.large)}
        onClick={() => send('stopDemo')}
      >
        {text.stopDemo}
      </button>
    );
  }
  if (status.phase === 'cleared') return <NextLevel {...props} />;
  return (
    <>
      {showing === 'lesson' && <Lesson {...props} />}
      {hasUndo && (
        <Key class={styles.key} icon={UNDO} name={text.undo} disabled={!status.canUndo} onPress={() => send('undo')} />
      )}
      {hasUndo && (
        <Key class={styles.key} icon={REDO} name={text.redo} disabled={!status.canRedo} onPress={() => send('redo')} />
      )}
      {status.canRestartLevel && carefulKey('restartLevel', text.restart, AGAIN)}
      {mayOffer && extraRoundKey()}
      <PressButton
        class={classes(styles.key, styles.large, styles.rotate)}
        label={text.rotate}
        disabled={status.ending !== null}
        onPress={() => send('rotate')}
      >
        <span style={{ rotate: `${turns / 4}turn` }}>
          <Icon path={ROTATE} />
        </span>
        {text.rotate}
        {turns > 0 && <b>{turns}×</b>}
      </PressButton>
    </>
  );
}
