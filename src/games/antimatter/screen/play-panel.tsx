import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Zoom } from '../../../ui/board/zoom.ts';
import { Key, PressButton } from '../../../ui/controls/buttons.tsx';
import { BULB, CLOSE, MAGNIFIER } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { Hint as FirstRunHint, useLearnt } from '../../../ui/teaching/hint.tsx';
import type { Hint } from '../solver/hint.ts';
import { antimatterText, type Text } from '../text/index.ts';
import { moveFor } from './hints.ts';
import { HistoryKeys, RevealKey } from './keys.tsx';
import legendStyles from './legend.module.css';
import { hintWords } from './names.ts';
import styles from './panel.module.css';
import type { PanelProps } from './screen.tsx';
import { isRoomy, type Tool } from './tools.ts';

const ATOM = 'M12 12v.1M4.2 7.5a3.6 9 -60 1015.6 9 3.6 9 -60 10-15.6-9M19.8 7.5a3.6 9 60 10-15.6 9 3.6 9 60 1015.6-9';
const DOTS = 'M5 12h.5M11.75 12h.5M18.5 12h.5';
/** The legend explains this many first rays before the next gesture is taught. */
const LEGEND_RAYS = 3;
const RAY_KINDS = ['absorbed', 'reflected', 'exited'] as const;

interface PlayPanelProps extends PanelProps {
  tool: Tool;
  zoom: Zoom;
  hint: Hint | undefined;
  onTool(tool: Tool): void;
  onHint(): void;
}

export function PlayPanel(props: PlayPanelProps): VNode {
  const { status, play, tool, zoom, onTool, onHint } = props;
  const text = useText(antimatterText);
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <>
      <div class={styles.message}>
        <Message {...props} />
      </div>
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
        <Key class={classes(styles.key, styles.usual)} icon={BULB} name={text.hint} onPress={onHint} />
        <Key class={styles.key} icon={MAGNIFIER} name={text.zoom} pressed={zoom.zoomed} onPress={zoom.toggle} />
        <PressButton class={classes(styles.key, styles.lesser)} onPress={() => play.send({ kind: 'setAll' })}>
          {text.setAll}
        </PressButton>
        <PressButton class={classes(styles.key, styles.lesser)} onPress={() => play.send({ kind: 'clearAll' })}>
          {text.clearAll}
        </PressButton>
        <Key
          class={classes(styles.key, styles.more)}
          icon={DOTS}
          name={text.more}
          pressed={isUnfolded}
          onPress={() => setUnfolded(!isUnfolded)}
        />
        <RevealKey status={status} play={play} />
      </div>
    </>
  );
}

/** The most pressing of: a hint, why the reveal is barred, an untried gesture, and the markers' legend. */
function Message({ status, play, tool, zoom, hint }: PlayPanelProps): VNode {
  const text = useText(antimatterText);
  const gesture = useUntriedGesture(tool, zoom);
  const move = hint && moveFor(hint);
  if (hint) {
    return (
      <div class={styles.hint}>
        <p>{hintWords(text, status.size, hint)}</p>
        {move && (
          <PressButton class={styles.key} onPress={() => play.send(move)}>
            {text.doIt}
          </PressButton>
        )}
      </div>
    );
  }
  if (!status.canReveal) return <p>{text.tooMany(status.atomCount)}</p>;
  if (gesture && (gesture === 'fire' || gesture === 'paint' || status.rays.length >= LEGEND_RAYS)) {
    return (
      <div>
        <FirstRunHint class={styles.firstRun} id={`antimatter/${gesture}`}>
          {text.firstRun[gesture]}
        </FirstRunHint>
        {gesture === 'fire' && (
          <PressButton class={styles.key} onPress={() => play.resume({ mode: 'lesson' })}>
            {text.lesson}
          </PressButton>
        )}
      </div>
    );
  }
  return (
    <ul class={legendStyles.legend}>
      {RAY_KINDS.map((kind) => (
        <li key={kind} data-piece={kind}>
          {text.outcomes[kind]}
        </li>
      ))}
    </ul>
  );
}

function useUntriedGesture(tool: Tool, { grid }: Zoom): keyof Text['firstRun'] | undefined {
  const forTool = tool === 'guess' ? 'guess' : 'paint';
  const forSize = grid && isRoomy(grid) ? 'press' : 'pinch';
  const learnt = [useLearnt('antimatter/fire'), useLearnt(`antimatter/${forTool}`), useLearnt(`antimatter/${forSize}`)];
  return (['fire', forTool, forSize] as const).find((_, index) => !learnt[index]);
}
