import type { ComponentChildren, VNode } from 'preact';
import styles from './layout.module.css';

/** A figure in a game's status line. Its element is labelled, holds only the value, and does not read itself out. */
export function Readout({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class={styles.readout}>
      <span aria-hidden="true">{label}</span>
      <output aria-label={label} aria-live="off">
        {children}
      </output>
    </div>
  );
}
