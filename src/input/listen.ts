/** Runs a set-up whose listeners all take the given options, and returns how to remove them. */
export function listening(setUp: (options: { signal: AbortSignal }) => void): () => void {
  const controller = new AbortController();
  setUp({ signal: controller.signal });
  return () => controller.abort();
}

/** A call, a switch of apps or a lost focus: no key or finger will report that it has lifted. */
export function watchInterruptions(onInterrupt: () => void): () => void {
  return listening((options) => {
    addEventListener('blur', onInterrupt, options);
    addEventListener('pagehide', onInterrupt, options);
    document.addEventListener('visibilitychange', () => document.hidden && onInterrupt(), options);
  });
}

/** Joins several ways to stop into one. */
export function together(...stops: (() => void)[]): () => void {
  return () => {
    for (const stop of stops) stop();
  };
}
