import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Mood, playTune, type Tune } from '../../audio/tune.ts';
import type { GameTypes } from '../../contract/game.ts';
import type { Play } from '../../contract/screen.ts';
import type { Box } from '../../lib/geometry.ts';
import { watchSize } from './element-events.ts';
import { useLatest } from './observe.ts';

/** Hands the view its look whenever that changes. Pass null until the layout is known. */
export function useLook<G extends GameTypes>(play: Play<G>, look: G['look'] | null): void {
  const sent = useRef('null');
  useLayoutEffect(() => {
    const text = JSON.stringify(look);
    if (look !== null && text !== sent.current) play.show(look);
    sent.current = text;
  });
}

export function useCues<G extends GameTypes>(play: Play<G>, listener: (cue: G['cue']) => void): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => play.onCue((cue) => latest.current(cue)), [play, latest]);
}

/** Plays a tune for as long as it is given. */
export function useTune(tune: Tune | null, mood: Mood = {}): void {
  const latest = useLatest(mood);
  useEffect(() => (tune ? playTune(tune, () => latest.current) : undefined), [tune, latest]);
}

/** Where an element lies. The canvas fills the viewport, so this is also its place on the canvas. */
export function useBox(element: RefObject<Element | null>): Box | null {
  const [box, setBox] = useState<Box | null>(null);
  const measure = useLatest((): void => {
    if (!element.current) return;
    const { x, y, width, height } = element.current.getBoundingClientRect();
    const same = box?.x === x && box.y === y && box.width === width && box.height === height;
    if (!same && width > 0 && height > 0) setBox({ x, y, width, height });
  });
  useLayoutEffect(() => {
    measure.current();
    return element.current ? watchSize(element.current, () => measure.current()) : undefined;
  }, [element, measure]);
  // An element can move without changing size, which no observer reports. After the paint, looking costs no layout.
  useEffect(() => measure.current());
  return box;
}
