import type { VNode } from 'preact';
import styles from './totals.module.css';

/** A row of large figures, each with its name. */
export function Totals({ totals }: { totals: [name: string, figure: string][] }): VNode {
  return (
    <dl class={styles.totals}>
      {totals.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
