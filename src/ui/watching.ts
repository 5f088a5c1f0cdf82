import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { StoredRecord } from '../storage/stored-record.ts';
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
export function useStored<Value>(record: StoredRecord<Value>): Value {
  useEffect(() => {
    record.load();
  }, [record]);
  return useWatched(record);
}

/** Lets a listener that is set up once see the props of the latest render. */
export function useLatest<Value>(value: Value): Readonly<RefObject<Value>> {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
