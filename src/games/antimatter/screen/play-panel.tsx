import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Key, PressButton } from '../../../ui/controls/buttons.tsx';
import { CLOSE, MAGNIFIER, MAP, PLAY } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { BookmarkKey } from '../../../ui/teaching/bookmark-key.tsx';
import { HintKey } from '../../../ui/teaching/hint-key.tsx';
import { teachingText } from '../../../ui/teaching/text/index.ts';
import { uiText } from '../../../ui/text/index.ts';
import { chapterOf } from '../rules/journey.ts';
import type { Status } from '../rules/status.ts';
import { antimatterText } from '../text/index.ts';
import { bookmarkMove, bookmarkPlace } from './bookmark.ts';
import { HistoryKeys, RevealKey } from './keys.tsx';
import { Message, type MessageProps } from './message.tsx';
import { enterMode } from './modes.tsx';
import styles from './panel.module.css';
import type { Tool } from './tools.ts';

const ATOM = 'M12 12v.1M4.2 7.5a3.6 9 -60 1015.6 9 3.6 9 -60 10-15.6-9M19.8 7.5a3.6 9 60 10-15.6 9 3.6 9 60 1015.6-9';
const DOTS = 'M5 12h.5M11.75 12h.5M18.5 12h.5';

interface PlayPanelProps extends MessageProps {
  onTool(tool: Tool): void;
}

/** The journey's first chapter needs no notes, and so few keys. */
export function isFirstChapter({ puzzle }: Status): boolean {
  return puzzle?.kind === 'journey' && chapterOf(puzzle.board) === 0;
}

export function PlayPanel(props: PlayPanelProps): VNode {
  return (
    <>
      <div class={styles.message}>
        <Message {...props} />
      </div>
      {isFirstChapter(props.status) ? <FewKeys {...props} /> : <AllKeys {...props} />}
    </>
  );
}

function FewKeys({ status, play, coach }: PlayPanelProps): VNode {
  const { freePlay } = useText(teachingText);
  const { modes } = useText(uiText);
  const hasFired = status.nextRay === null;
  return (
    <div class={classes(styles.keys, styles.few)}>
      {hasFired && <HintKey class={styles.key} shown={coach.hint?.stage ?? null} onPress={coach.pressHint} />}
      <Key class={styles.key} icon={MAP} name={modes} onPress={() => play.open('modes')} />
      <Key class={styles.key} icon={PLAY} name={freePlay} onPress={() => enterMode(play, 'main')} />
      {hasFired && <RevealKey status={status} play={play} />}
    </div>
  );
}

function AllKeys({ status, play, tool, zoom, coach, onTool }: PlayPanelProps): VNode {
  const text = useText(antimatterText);
  const isJourney = status.puzzle?.kind === 'journey';
  const [isUnfolded, setUnfolded] = useState(false);
  const usual = classes(styles.key, styles.usual);
  const lesser = classes(styles.key, styles.lesser);
  return (
    <div class={styles.keys} data-unfolded={isUnfolded}>
      <fieldset class={styles.usual} aria-label={text.toolsName}>
        <Key
          class={styles.key}
          icon={ATOM}
          name={text.tools.guess}
          pressed={tool === 'guess'}
          onPress={() => onTool('guess')}
        />
        <Key
          class={styles.key}
          icon={CLOSE}
          name={text.tools.empty}
          pressed={tool === 'empty'}
          onPress={() => onTool('empty')}
        />
      </fieldset>
      <HistoryKeys status={status} play={play} />
      <HintKey
        class={usual}
        shown={coach.hint?.stage ?? null}
        disabled={coach.guide !== undefined}
        onPress={coach.pressHint}
      />
      <Key
        class={classes(usual, styles.zoom)}
        icon={MAGNIFIER}
        name={text.zoom}
        pressed={zoom.zoomed}
        onPress={zoom.toggle}
      />
      {!isJourney && (
        <PressButton class={lesser} onPress={() => play.send({ kind: 'setAll' })}>
          {text.setAll}
        </PressButton>
      )}
      <PressButton class={classes(lesser, isJourney && styles.pair)} onPress={() => play.send({ kind: 'clearAll' })}>
        {text.clearAll}
      </PressButton>
      <BookmarkKey
        class={classes(lesser, styles.pair, styles.bookmark)}
        place={bookmarkPlace(status)}
        onPress={() => play.send(bookmarkMove(status))}
      />
      <Key
        class={classes(styles.key, styles.more)}
        icon={DOTS}
        name={text.more}
        pressed={isUnfolded}
        onPress={() => setUnfolded(!isUnfolded)}
      />
      <RevealKey status={status} play={play} />
    </div>
  );
}
