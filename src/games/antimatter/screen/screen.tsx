import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fitGrid } from '../../../engine/geometry.ts';
import { useCommentary } from '../../../ui/announcer.tsx';
import { useZoom } from '../../../ui/board/zoom.ts';
import { learn } from '../../../ui/hint.tsx';
import { useControls } from '../../../ui/input-hooks.ts';
import { useKeys } from '../../../ui/keymap.ts';
import { useBox, useCues } from '../../../ui/screen-hooks.ts';
import { useText } from '../../../ui/text.ts';
import { keymap, PAD } from '../keymap.ts';
import { spotsAcross } from '../spots.ts';
import { antimatterText } from '../text.ts';
import { ChamberBoard } from './chamber-board.tsx';
import { targetsOf } from './hints.ts';
import { LessonPanel, lessonTargets } from './lesson-panel.tsx';
import { announcement, hintWords, overview } from './names.ts';
import { PlayPanel } from './play-panel.tsx';
import type { Props } from './props.ts';
import { ResultPanel } from './result-panel.tsx';
import { SettingPanel } from './setting-panel.tsx';
import { StatusLine } from './status-line.tsx';
import { otherTool, type Tool } from './tools.ts';
import { useHint } from './use-hint.ts';
import './screen.css';
import './panel.css';
import './legend.css';

const LARGEST_SQUARE_PX = 72;

export function Screen({ status, phase, places, play }: Props): VNode {
  const { size, lesson, verdict } = status;
  const text = useText(antimatterText);
  const stage = useRef<HTMLDivElement>(null);
  const room = useBox(stage);
  const zoom = useZoom(room && fitGrid(room, spotsAcross(size), spotsAcross(size), LARGEST_SQUARE_PX), room);
  const [tool, setTool] = useState<Tool>('guess');
  const marksTold = useRef(status.marks);
  const [liveRegion, say] = useCommentary(play, (cue) => {
    const words = announcement(text, cue, status, marksTold.current);
    marksTold.current = status.marks;
    return words;
  });
  const [hint, askHint] = useHint(status, play, (found) => say(hintWords(text, size, found)));
  const enabled = phase === 'running';
  const isPlaying = status.phase === 'playing' && lesson === null;
  const pointed = hint ? targetsOf(hint) : lessonTargets(status);
  const shared = { status, play };

  useCues(play, (cue) => {
    if (cue.kind === 'revealed' && zoom.zoomed) zoom.toggle();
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
      else if (action === 'tool' && isPlaying) setTool(otherTool);
      else if (action === 'hint' && isPlaying) askHint();
    },
  });

  return (
    <div class="layout antimatter">
      <StatusLine status={status} />
      <div ref={stage} class="stage">
        {room && zoom.grid && (
          <ChamberBoard
            {...shared}
            room={room}
            grid={zoom.grid}
            zoom={zoom}
            tool={tool}
            pointed={pointed}
            enabled={enabled}
          />
        )}
      </div>
      <div class="antimatter-panel">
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
