import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ReadonlyObservable } from '../../lib/observable.ts';
import type { StoredRecord } from '../../storage/stored-record.ts';

export function useObservable<Value>(observable: ReadonlyObservable<Value>): Value {
  const [, redraw] = useState({});
  const shown = observable.value;
  useLayoutEffect(() => {
    if (observable.value !== shown) redraw({});
    return observable.watch(() => redraw({}));
  }, [observable]);
  return shown;
}

/** A stored record: its initial value until it has been read. */
export function useStored<Value>(record: StoredRecord<Value>): Value {
  useEffect(() => {
    record.load();
  }, [record]);
  return useObservable(record);
}

/** Lets a listener that is set up once see the props of the latest render. */
export function useLatest<Value>(value: Value): Readonly<RefObject<Value>> {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
