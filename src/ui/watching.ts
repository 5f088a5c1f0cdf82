import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Kept } from '../storage/kept.ts';
import type { Watchable } from '../storage/watched.ts';

export function useWatched<Value>(watched: Watchable<Value>): Value {
  const [, redraw] = useState({});
  const shown = watched.value;
  useLayoutEffect(() => {
    if (watched.value !== shown) redraw({});
    return watched.watch(() => redraw({}));
  }, [watched]);
  return shown;
}

/** A stored record: its initial value until it has been read. */
export function useKept<Value>(kept: Kept<Value>): Value {
  useEffect(() => {
    kept.load();
  }, [kept]);
  return useWatched(kept);
}

/** Lets a listener that is set up once see the props of the latest render. */
export function useLatest<Value>(value: Value): Readonly<RefObject<Value>> {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
