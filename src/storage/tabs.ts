import type { Stop } from '../lib/observable.ts';

/** The key of a record that has changed, or a prefix under which any may have. */
type Change = string | { prefix: string };

const channel = new BroadcastChannel('diskbox');

export function tellOtherTabs(change: Change): void {
  channel.postMessage(change);
}

/** Calls back when another tab has changed this key. */
export function onOtherTabChange(key: string, listener: () => void): Stop {
  function hear({ data }: MessageEvent<Change>): void {
    if (typeof data === 'string' ? data === key : key.startsWith(data.prefix)) listener();
  }
  channel.addEventListener('message', hear);
  return () => channel.removeEventListener('message', hear);
}
