import { useEffect } from 'preact/hooks';
import { combineStops, watchActivation } from '../../input/listen.ts';

/** A puzzle that has been left lying for this long lets the screen sleep. */
const IDLE_MS = 180_000;

/** Keeps the screen on while a game is played. The browser lets go by itself when the page is hidden. */
export function useWakeLock(playing: boolean, againstClock: boolean): void {
  useEffect(() => {
    if (!playing || !('wakeLock' in navigator)) return undefined;
    let lock: WakeLockSentinel | null = null;
    let isWanted = true;
    let idle: ReturnType<typeof setTimeout> | undefined;

    function release(): void {
      clearTimeout(idle);
      isWanted = false;
      lock?.release();
      lock = null;
    }

    /** One tap may ask several times before the first answer. */
    function keep(granted: WakeLockSentinel): void {
      if (isWanted && (!lock || lock.released)) lock = granted;
      else granted.release();
    }

    function renew(): void {
      isWanted = true;
      // WebKit refuses unless a tap has just come, and a battery saver may refuse at any time. The next tap asks again.
      if (!lock || lock.released) navigator.wakeLock.request('screen').then(keep, () => {});
      clearTimeout(idle);
      if (!againstClock) idle = setTimeout(release, IDLE_MS);
    }

    renew();
    return combineStops(watchActivation(renew), release);
  }, [playing, againstClock]);
}
