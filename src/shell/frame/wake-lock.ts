import { useEffect } from 'preact/hooks';
import { listening } from '../../input/listen.ts';

/** A puzzle that has been left lying for this long lets the screen sleep. */
const IDLE_MS = 180_000;

/** Keeps the screen on while a game is played. The browser lets go by itself when the page is hidden. */
export function useWakeLock(playing: boolean, againstClock: boolean): void {
  useEffect(() => {
    if (!playing || !('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> | null = null;
    let idle: ReturnType<typeof setTimeout> | undefined;

    function release(): void {
      clearTimeout(idle);
      lock?.then((sentinel) => sentinel?.release());
      lock = null;
    }

    function renew(): void {
      // A battery saver may refuse, and the game goes on regardless.
      lock ??= navigator.wakeLock.request('screen').catch(() => null);
      clearTimeout(idle);
      if (!againstClock) idle = setTimeout(release, IDLE_MS);
    }

    renew();
    const stop = listening((options) => {
      addEventListener('pointerdown', renew, options);
      addEventListener('keydown', renew, options);
    });
    return () => {
      stop();
      release();
    };
  }, [playing, againstClock]);
}
