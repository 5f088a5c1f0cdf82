import type { ComponentChildren, VNode } from 'preact';
import { preferences } from '../../storage/preferences.ts';
import { useObservable } from '../hooks/observe.ts';
import { classes } from '../layout/classes.ts';
import styles from './hint.module.css';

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

interface HintProps {
  id: string;
  class?: string;
  children: ComponentChildren;
}

/** A first-run hint, with an id such as `invaders/drag`. It takes no touches, so it never blocks. */
export function Hint({ id, class: place, children }: HintProps): VNode | null {
  return useLearnt(id) ? null : <p class={classes(styles.hint, place)}>{children}</p>;
}
