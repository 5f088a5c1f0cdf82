import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playTune, type Tune } from '../audio/tune.ts';
import type { Shapes } from '../engine/game.ts';
import type { Box } from '../engine/geometry.ts';
import type { Play } from './disk.ts';
import { watchSize } from './size.ts';
import { useLatest } from './watching.ts';

/** Hands the view its look whenever that changes. Pass null until the layout is known. */
export function useLook<S extends Shapes>(play: Play<S>, look: S['look'] | null): void {
  const sent = useRef('null');
  useLayoutEffect(() => {
    const text = JSON.stringify(look);
    if (look !== null && text !== sent.current) play.show(look);
    sent.current = text;
  });
}

export function useCues<S extends Shapes>(play: Play<S>, listener: (cue: S['cue']) => void): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => play.onCue((cue) => latest.current(cue)), [play, latest]);
}

/** Plays a tune for as long as it is given. */
export function useTune(tune: Tune | null): void {
  useEffect(() => (tune ? playTune(tune) : undefined), [tune]);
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
