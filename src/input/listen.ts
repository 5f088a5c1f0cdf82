/** Runs a set-up whose listeners all take the given options, and returns how to remove them. */
export function withListeners(setUp: (options: { signal: AbortSignal }) => void): () => void {
  const controller = new AbortController();
  setUp({ signal: controller.signal });
  return () => controller.abort();
}

/** A call, a switch of apps, a lost focus or a turn of the phone: the player's hands have left the controls. */
export function watchInterruptions(onInterrupt: () => void): () => void {
  return withListeners((options) => {
    addEventListener('blur', onInterrupt, options);
    addEventListener('pagehide', onInterrupt, options);
    document.addEventListener('visibilitychange', () => document.hidden && onInterrupt(), options);
    // A half turn keeps the page's shape, and a split or folded screen changes shape without turning.
    screen.orientation?.addEventListener('change', onInterrupt, options);
    matchMedia('(orientation: landscape)').addEventListener('change', onInterrupt, options);
  });
}

/** The events after which a browser may allow sound or a wake lock. Which of them counts differs between engines. */
export function watchActivation(onActivate: () => void): () => void {
  return withListeners(({ signal }) => {
    for (const type of ['pointerup', 'touchend', 'click', 'keydown']) {
      addEventListener(type, onActivate, { signal, capture: true });
    }
  });
}

/** Joins several ways to stop into one. */
export function combineStops(...stops: (() => void)[]): () => void {
  return () => {
    for (const stop of stops) stop();
  };
}
