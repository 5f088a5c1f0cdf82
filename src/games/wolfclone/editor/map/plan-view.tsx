import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { combineStops } from '../../../../input/listen.ts';
import { watchCanvasLoss, watchSize } from '../../../../ui/hooks/element-events.ts';
import { useText } from '../../../../ui/hooks/text.ts';
import { useAnnouncer } from '../../../../ui/layout/announcer.tsx';
import { storedOptions } from '../../setup/options.ts';
import editorStyles from '../editor.module.css';
import { useNames } from '../names.ts';
import { itemsAt } from '../palette.ts';
import { editorText } from '../text/index.ts';
import { pressKey, releaseKey } from './cursor-keys.ts';
import { Plan } from './plan.ts';
import { type PointingProps, usePointing } from './pointing.ts';

const HIGHEST_PIXEL_RATIO = 2;

/** Draws at most once a frame, and only after a change. Returns how to stop. */
function keepDrawn(canvas: HTMLCanvasElement, { session, camera }: PointingProps): () => void {
  const pixelRatio = Math.min(devicePixelRatio, HIGHEST_PIXEL_RATIO);
  const plan = new Plan(canvas, pixelRatio);
  let frame: number | undefined;

  function draw(): void {
    frame = undefined;
    plan.drawSession(session, camera.grid, storedOptions.value.kids);
  }

  function drawSoon(): void {
    frame ??= requestAnimationFrame(draw);
  }

  function fit(): void {
    const { width, height } = canvas.getBoundingClientRect();
    canvas.width = Math.round(width * pixelRatio);
    canvas.height = Math.round(height * pixelRatio);
    camera.resize(width, height);
    plan.drawSession(session, camera.grid, storedOptions.value.kids);
  }

  function drawAfresh(): void {
    plan.forget();
    drawSoon();
  }

  // Pictures kept from an earlier visit may have been wiped since.
  plan.forget();
  fit();
  const shown = [
    session.draft.level,
    session.toolState,
    session.preview,
    session.selection,
    session.cursor,
    session.faults,
    session.viewport,
    storedOptions,
  ];
  return combineStops(
    ...shown.map((watched) => watched.watch(drawSoon)),
    watchSize(canvas, fit),
    watchCanvasLoss(canvas, drawAfresh),
    () => frame !== undefined && cancelAnimationFrame(frame),
  );
}

export function PlanView(handles: PointingProps): VNode {
  const { session, camera } = handles;
  const text = useText(editorText);
  const nameOf = useNames();
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [announcements, say] = useAnnouncer();

  usePointing(surface, handles);
  useLayoutEffect(() => (canvas.current ? keepDrawn(canvas.current, handles) : undefined), [session, camera]);
  useEffect(() => surface.current?.focus(), []);

  function press(event: KeyboardEvent): void {
    const place = pressKey(event, handles);
    if (!place) return;
    event.preventDefault();
    say(`${text.place(place)}: ${itemsAt(session.level, place).map(nameOf).join(', ')}`);
  }

  return (
    <>
      <div
        ref={surface}
        class={editorStyles.plan}
        role="application"
        aria-label={text.plan}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the arrow keys itself
        tabIndex={0}
        onKeyDown={press}
        onKeyUp={(event) => releaseKey(event, handles)}
      >
        <canvas ref={canvas} />
      </div>
      {announcements}
    </>
  );
}
