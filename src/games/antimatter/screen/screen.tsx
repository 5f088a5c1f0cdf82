import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ScreenProps } from '../../../contract/screen.ts';
import { fitGrid } from '../../../lib/geometry.ts';
import { storeView, useStoredView, viewKey } from '../../../ui/board/stored-view.ts';
import { useZoom } from '../../../ui/board/zoom.ts';
import { useControls } from '../../../ui/hooks/input.ts';
import { useKeys } from '../../../ui/hooks/keymap.ts';
import { useBox, useCues } from '../../../ui/hooks/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { useCommentary } from '../../../ui/layout/announcer.tsx';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { learn } from '../../../ui/teaching/hint.tsx';
import type { Options } from '../setup/options.ts';
import { playCue } from '../sound/sounds.ts';
import { antimatterText } from '../text/index.ts';
import type { AntiMatter } from '../types.ts';
import { spotOf, spotsAcross } from '../view/spots.ts';
import { ChamberBoard } from './chamber-board.tsx';
import { targetsOf, useHint } from './hints.ts';
import { keymap, PAD } from './keymap.ts';
import { LessonPanel, lessonTargets } from './lesson-panel.tsx';
import { announcement, hintWords, overview } from './names.ts';
import panelStyles from './panel.module.css';
import { PlayPanel } from './play-panel.tsx';
import { ResultPanel } from './result-panel.tsx';
import styles from './screen.module.css';
import { SettingPanel } from './setting-panel.tsx';
import { StatusLine } from './status-line.tsx';
import { otherTool, type Tool } from './tools.ts';

export type Props = ScreenProps<AntiMatter, Options>;

export type PanelProps = Pick<Props, 'status' | 'play'>;

const LARGEST_SQUARE_PX = 112;

export function Screen(props: Props): VNode {
  const { status, phase, places, play } = props;
  const { size, lesson, verdict } = status;
  const text = useText(antimatterText);
  const stage = useRef<HTMLDivElement>(null);
  const room = useBox(stage);
  const view = viewKey('antimatter', props);
  const zoom = useZoom(view, room && fitGrid(room, spotsAcross(size), spotsAcross(size), LARGEST_SQUARE_PX), room);
  const tool = useStoredView(view).tool === 'empty' ? 'empty' : 'guess';
  const marksTold = useRef(status.marks);
  const [liveRegion, say] = useCommentary(play, (cue) => {
    const words = announcement(text, cue, status, marksTold.current);
    marksTold.current = status.marks;
    return words;
  });
  const [hint, askHint] = useHint(status, play, (found) => {
    say(hintWords(text, size, found));
    zoom.reveal(targetsOf(found).map((target) => spotOf(size, target)));
  });
  const enabled = phase === 'running';
  const isPlaying = status.phase === 'playing' && lesson === null;
  const pointed = hint ? targetsOf(hint) : lessonTargets(status);
  const shared = { status, play };

  function setTool(chosen: Tool): void {
    storeView(view, { tool: chosen });
  }

  useCues(play, playCue);
  useCues(play, (cue) => {
    if (cue.kind !== 'revealed') return;
    if (zoom.zoomed) zoom.toggle();
    if (tool !== 'guess') setTool('guess');
  });
  useEffect(() => {
    if (zoom.zoomed) learn('antimatter/pinch');
  }, [zoom.zoomed]);
  useControls({
    enabled,
    keys: useKeys(keymap),
    pad: PAD,
    onPress(action): void {
      if (action === 'undo' || action === 'redo') play.send({ kind: action });
      else if (action === 'zoom') zoom.toggle();
      else if (action === 'tool' && isPlaying) setTool(otherTool(tool));
      else if (action === 'hint' && isPlaying) askHint();
    },
  });

  return (
    <div
      class={classes(layoutStyles.layout, styles.screen)}
      data-lesson={lesson !== null}
      data-result={lesson === null && Boolean(verdict)}
    >
      <StatusLine status={status} />
      <div ref={stage} class={layoutStyles.stage}>
        {zoom.room && zoom.grid && (
          <ChamberBoard
            {...shared}
            room={zoom.room}
            grid={zoom.grid}
            zoom={zoom}
            tool={tool}
            pointed={pointed}
            enabled={enabled}
          />
        )}
      </div>
      <div class={panelStyles.panel}>
        {isPlaying && <PlayPanel {...shared} tool={tool} zoom={zoom} hint={hint} onTool={setTool} onHint={askHint} />}
        {status.phase === 'setting' && <SettingPanel {...shared} />}
        {lesson !== null && <LessonPanel {...shared} step={lesson} />}
        {lesson === null && verdict && <ResultPanel {...shared} verdict={verdict} place={Object.values(places)[0]} />}
      </div>
      <p class="unseen">{overview(text, status).join('. ')}</p>
      {liveRegion}
    </div>
  );
}
