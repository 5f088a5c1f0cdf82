import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ScreenProps } from '../../../contract/screen.ts';
import type { Box } from '../../../lib/geometry.ts';
import { useBox, useLook } from '../../../ui/hooks/screen.ts';
import type { Status } from '../rules/status.ts';
import { type Options, showsLight, useDimming } from '../setup/options.ts';
import { followsDifficulty } from '../setup/starts.ts';
import type { WolfClone } from '../types.ts';
import type { Look } from '../view/look.ts';
import { BriefingCard } from './briefing.tsx';
import { Thumbs } from './controls/thumbs.tsx';
import { Messages, StatusLine } from './hud.tsx';
import { Down, Finished } from './interludes.tsx';
import { MapButtons } from './map-buttons.tsx';
import { NextHint } from './next-hint.tsx';
import { Lift } from './overtime/lift.tsx';
import styles from './screen.module.css';
import { useSound } from './sound.ts';
import { type Steering, useSteering } from './steering.ts';
import { useTouchArea } from './touch.ts';

export type Props = ScreenProps<WolfClone, Options>;

export interface HudProps {
  status: Status;
  kids: boolean;
}

function mapShown(map: Steering['map'], smallMap: boolean, isPlaying: boolean): Look['map'] {
  if (!isPlaying) return 'hidden';
  if (map.isOpen) return 'open';
  return smallMap ? 'small' : 'hidden';
}

function lookOf(room: Box, corner: Box, map: Look['map'], mapZoom: number, options: Options): Look {
  const { picture, viewWidth, focalLength, floor, depthCueing, brightness, headBob, dimming, kids } = options;
  return {
    room,
    corner,
    map,
    mapZoom,
    picture,
    viewWidth,
    focalLength,
    floor,
    depthCueing,
    lighting: showsLight(options),
    brightness,
    headBob,
    dimming,
    kids,
  };
}

/** Tells the rules of the options that they need. A level of one's own that has not begun takes on a new difficulty at once. */
function useRuleOptions({ status, options, origin, play }: Props): void {
  const { aimAssist, autoFire, difficulty } = options;
  const known = useRef(difficulty);
  useEffect(() => play.adjust({ kind: 'aids', aids: { aimAssist, autoFire } }), [play, aimAssist, autoFire]);
  useEffect(() => {
    const follows = !status.begun && followsDifficulty(origin);
    if (known.current !== difficulty && follows) play.adjust({ kind: 'restart', difficulty });
    known.current = difficulty;
  }, [play, difficulty, status.begun, origin]);
}

export function Screen(props: Props): VNode {
  const { status, options, phase, play } = props;
  const { kids } = options;
  const { run } = status;
  const shown = { ...options, dimming: useDimming(options) };
  const touchArea = useRef<HTMLDivElement>(null);
  const view = useRef<HTMLDivElement>(null);
  const mapCorner = useRef<HTMLDivElement>(null);
  const room = useBox(view);
  const corner = useBox(mapCorner);
  const steering = useSteering(props, touchArea);
  const { map, usesTouch, active } = steering;
  const isPlaying = status.phase === 'playing';

  useTouchArea(touchArea, steering);
  useSound(play, status, kids, active);
  useRuleOptions(props);
  useLook(play, room && corner && lookOf(room, corner, mapShown(map, options.smallMap, isPlaying), map.zoom, shown));

  return (
    <div class={styles.screen} data-touch={usesTouch} data-buttons={options.buttonSize} data-map-open={map.isOpen}>
      <div ref={touchArea} class={styles.glass} />
      <div ref={view} class={styles.view} />
      {status.phase !== 'briefing' && <StatusLine status={status} kids={kids} />}
      <div ref={mapCorner} class={styles.corner}>
        {isPlaying && <MapButtons map={map} smallMap={options.smallMap} />}
      </div>
      {isPlaying && <Messages status={status} kids={kids} />}
      <div class={styles.hint}>{active && <NextHint status={status} kids={kids} steering={steering} />}</div>
      {isPlaying && usesTouch && <Thumbs steering={steering} status={status} options={options} />}
      {phase !== 'paused' && status.phase === 'briefing' && <BriefingCard {...props} />}
      {phase !== 'paused' && status.phase === 'down' && !run && <Down {...props} />}
      {status.tally && !run && <Finished {...props} tally={status.tally} />}
      {status.tally && run?.offers && <Lift {...props} run={run} offers={run.offers} tally={status.tally} />}
      {run && props.scoreCard}
    </div>
  );
}
