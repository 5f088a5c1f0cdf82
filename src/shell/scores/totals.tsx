import type { VNode } from 'preact';
import './totals.css';

/** A row of large figures, each with its name. */
export function Totals({ totals }: { totals: [name: string, figure: string][] }): VNode {
  return (
    <dl class="totals">
      {totals.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
