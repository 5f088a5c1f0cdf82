import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import buttonStyles from '../../../ui/controls/buttons.module.css';
import { Key, PressButton } from '../../../ui/controls/buttons.tsx';
import { AGAIN, Icon, REDO, RIGHT, SHARE, UNDO } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { JourneyKeys } from '../../../ui/modes/journey-keys.tsx';
import { HintKey } from '../../../ui/teaching/hint-key.tsx';
import { uiText } from '../../../ui/text/index.ts';
import { JOURNEY } from '../rules/journey.ts';
import type { Input } from '../rules/play.ts';
import { isUntimed, takesMoves } from '../rules/position.ts';
import type { Status } from '../rules/status.ts';
import { ROUND_WIDTHS } from '../rules/tuning.ts';
import { atominoText } from '../text/index.ts';
import { goOn } from './controls.ts';
import { pressesLeft } from './note.tsx';
import styles from './screen.module.css';
import type { Props } from './screen.tsx';

const FLAG = 'M6 21V4h12l-3 4 3 4H6';
const SPARKLE = 'M12 3q1.5 7.5 9 9-7.5 1.5-9 9-1.5-7.5-9-9 7.5-1.5 9-9';
const ROTATE = 'M12 10a2 2 0 100 4 2 2 0 000-4M20 4v5h-5M19.5 9A8 8 0 005 8M4 20v-5h5M4.5 15A8 8 0 0019 16';

/** The kinds of input that a button can send with nothing more to say. */
type Command = Exclude<Input['kind'], 'place'>;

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

/** The keys after a level or a puzzle. The last takes the focus, so that Enter goes on. */
function Onward({ children }: { children: ComponentChildren }): VNode {
  const keys = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A browser may ring whatever a script focuses, also for a finger.
    const isByKeys = document.activeElement?.matches('[data-square]') === true;
    const last = keys.current?.querySelector<HTMLElement>('button:last-child');
    last?.toggleAttribute('data-ringless', !isByKeys);
    last?.addEventListener('blur', () => last.removeAttribute('data-ringless'));
    last?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={keys} class={styles.onward}>
      {children}
    </div>
  );
}

function OnwardKeys(props: Props): VNode {
  const { status, play } = props;
  const text = useText(atominoText);
  const { tryAgain } = useText(uiText);
  const { puzzle, mode } = status;
  if (!puzzle) {
    return (
      <PressButton variant="main" class={styles.large} onPress={() => goOn(props)}>
        {text.nextLevel}
      </PressButton>
    );
  }
  if (mode === 'journey') return <JourneyKeys play={play} board={puzzle.number} boards={JOURNEY.length} isSolved />;
  const next = puzzle.number < ROUND_WIDTHS.length ? text.largerRound : text.newRound;
  return (
    <>
      <Key icon={AGAIN} name={tryAgain} onPress={play.restart} />
      <Key icon={SHARE} name={text.share} onPress={play.share} />
      <Key icon={RIGHT} name={next} variant="main" onPress={() => goOn(props)} />
    </>
  );
}

function ThinkingKeys({ status, send }: { status: Status; send(kind: Command): void }): VNode {
  const text = useText(atominoText);
  const { hint, canUndo, canRedo } = status;
  const isGuide = hint?.kind === 'guide';
  return (
    <>
      <Key
        class={styles.key}
        icon={UNDO}
        name={text.undo}
        variant={takesMoves(status) ? 'plain' : 'main'}
        disabled={!canUndo}
        onPress={() => send('undo')}
      />
      <Key class={styles.key} icon={REDO} name={text.redo} disabled={!canRedo} onPress={() => send('redo')} />
      <HintKey class={styles.key} shown={hint?.shown ?? null} disabled={isGuide} onPress={() => send('hint')} />
    </>
  );
}

export function Tray(props: Props): VNode {
  const { status, phase, play } = props;
  const { showing, turns } = status;
  const text = useText(atominoText);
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
      <button type="button" class={classes(buttonStyles.key, styles.key, styles.large)} onClick={play.leave}>
        {text.stopDemo}
      </button>
    );
  }
  if (status.phase === 'cleared' || (status.puzzle && status.ending)) {
    return (
      <Onward>
        <OnwardKeys {...props} />
      </Onward>
    );
  }
  return (
    <>
      {isUntimed(status.mode) && <ThinkingKeys status={status} send={send} />}
      {status.canRestartLevel && carefulKey('restartLevel', text.restart, AGAIN)}
      {mayOffer && extraRoundKey()}
      <PressButton
        class={classes(styles.key, styles.large, styles.rotate, pressesLeft(status) > 0 && styles.asked)}
        label={text.rotate}
        disabled={!takesMoves(status)}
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
