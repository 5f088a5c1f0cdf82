import type { ComponentChildren, VNode } from 'preact';
import { preferences } from '../../storage/preferences.ts';
import { useObservable } from '../hooks/observe.ts';

/** Call when the player makes the gesture: its first-run hint is not shown again. */
export function learn(id: string): void {
  if (preferences.value.hintsLearnt.includes(id)) return;
  // The move comes first.
  setTimeout(() =>
    preferences.update((before) => ({ ...before, hintsLearnt: [...new Set([...before.hintsLearnt, id])] })),
  );
}

export function useLearnt(id: string): boolean {
  return useObservable(preferences).hintsLearnt.includes(id);
}

/** A first-run hint, with an id such as `invaders/drag`. It takes no touches, so it never blocks. */
export function Hint({ id, children }: { id: string; children: ComponentChildren }): VNode | null {
  return useLearnt(id) ? null : <p class="hint">{children}</p>;
}
