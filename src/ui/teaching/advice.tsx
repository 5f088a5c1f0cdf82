import type { ComponentChildren, VNode } from 'preact';
import { classes } from '../layout/classes.ts';
import styles from './advice.module.css';

export interface Advice {
  /** The technique's name. */
  title?: string;
  words: string;
}

interface AdviceCardProps extends Advice {
  class?: string;
  /** Keys that act on it. */
  children?: ComponentChildren;
}

/** What a puzzle's hint, guide or bookmark has to say. */
export function AdviceCard({ title, words, class: own, children }: AdviceCardProps): VNode {
  return (
    <div class={classes(styles.card, own)}>
      <p>
        {title && <b>{title}. </b>}
        {words}
      </p>
      {children}
    </div>
  );
}
