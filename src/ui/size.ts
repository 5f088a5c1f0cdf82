import type { Stop } from '../storage/watched.ts';

/** iOS reports the old size for a moment after a rotation. */
const SETTLE_MS = 300;

export function watchSize(element: Element, measure: () => void): Stop {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function measureTwice(): void {
    measure();
    clearTimeout(timer);
    timer = setTimeout(measure, SETTLE_MS);
  }

  const observer = new ResizeObserver(measure);
  observer.observe(element);
  addEventListener('resize', measureTwice);
  return () => {
    observer.disconnect();
    clearTimeout(timer);
    removeEventListener('resize', measureTwice);
  };
}
