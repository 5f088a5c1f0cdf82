import type { Stop } from '../lib/observable.ts';

/** The key of a record that has changed, or a prefix under which any may have. */
type ChangedKey = string | { prefix: string };

const channel = new BroadcastChannel('diskbox');

export function tellOtherTabs(change: ChangedKey): void {
  channel.postMessage(change);
}

/** Calls back when another tab has changed this key. */
export function onOtherTabChange(key: string, listener: () => void): Stop {
  function onMessage({ data }: MessageEvent<ChangedKey>): void {
    if (typeof data === 'string' ? data === key : key.startsWith(data.prefix)) listener();
  }
  channel.addEventListener('message', onMessage);
  return () => channel.removeEventListener('message', onMessage);
}
