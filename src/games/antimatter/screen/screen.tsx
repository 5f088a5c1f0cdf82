import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isRealGame } from '../../../contract/origin.ts';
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
import { trialWords } from './advice.ts';
import { bookmarkMove } from './bookmark.ts';
import { ChamberBoard } from './chamber-board.tsx';
import { useCoach } from './coach.ts';
import { keymap, PAD } from './keymap.ts';
import { announcement, overview } from './names.ts';
import panelStyles from './panel.module.css';
import { isFirstChapter, PlayPanel } from './play-panel.tsx';
import { ResultPanel } from './result-panel.tsx';
import styles from './screen.module.css';
import { SettingPanel } from './setting-panel.tsx';
import { StatusLine } from './status-line.tsx';
import { otherTool, type Tool } from './tools.ts';

export type Props = ScreenProps<AntiMatter, Options>;

export type PanelProps = Pick<Props, 'status' | 'play'>;

const LARGEST_SQUARE_PX = 112;

export function Screen(props: Props): VNode {
  const { status, phase, places, origin, play } = props;
  const { size, verdict } = status;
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
    const isTrial = cue.kind === 'recalled' || cue.kind === 'tried';
    return isTrial ? `${words}. ${trialWords(text, status, cue.ray.entrance)}` : words;
  });
  const coach = useCoach(status, play, {
    say,
    reveal: (targets) => zoom.reveal(targets.map((target) => spotOf(size, target))),
  });
  const enabled = phase === 'running';
  const isPlaying = status.phase === 'playing';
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
  // A guide hands over the tool for its step, so that touching the lit squares does what it asks.
  const guidedStep = coach.guide?.kind === 'step' ? coach.guide.hint : undefined;
  useEffect(() => {
    if (guidedStep?.kind === 'step') setTool(guidedStep.step.atoms.length > 0 ? 'guess' : 'empty');
  }, [guidedStep]);
  useControls({
    enabled,
    keys: useKeys(keymap),
    pad: PAD,
    onPress(action): void {
      if (action === 'undo' || action === 'redo') play.send({ kind: action });
      else if (action === 'zoom') zoom.toggle();
      else if (action === 'tool' && isPlaying && !isFirstChapter(status)) setTool(otherTool(tool));
      else if (action === 'bookmark' && !isFirstChapter(status)) play.send(bookmarkMove(status));
      else if (action === 'hint') coach.pressHint();
    },
  });

  return (
    <div
      class={classes(layoutStyles.layout, styles.screen)}
      data-guided={coach.guide !== undefined}
      data-result={Boolean(verdict)}
    >
      <StatusLine {...shared} />
      <div ref={stage} class={layoutStyles.stage}>
        {zoom.room && zoom.grid && (
          <ChamberBoard
            {...shared}
            room={zoom.room}
            grid={zoom.grid}
            zoom={zoom}
            tool={tool}
            lighting={coach.lighting}
            enabled={enabled}
          />
        )}
      </div>
      <div class={panelStyles.panel}>
        {isPlaying && <PlayPanel {...shared} tool={tool} zoom={zoom} coach={coach} onTool={setTool} />}
        {status.phase === 'setting' && <SettingPanel {...shared} />}
        {verdict && (
          <ResultPanel
            {...shared}
            verdict={verdict}
            place={Object.values(places)[0]}
            canShare={isRealGame(origin)}
            nextDaily={props.nextDaily}
          />
        )}
      </div>
      <p class="unseen">{overview(text, status).join('. ')}</p>
      {liveRegion}
      <p class="unseen" aria-live="polite">
        {coach.guideWords}
      </p>
    </div>
  );
}
