import type { ComponentChildren, VNode } from 'preact';
import type { Rows } from './text.ts';
import './help.css';

interface TopicProps {
  title: string;
  /** An svg or canvas that shows what the words say. */
  picture?: ComponentChildren;
  children: ComponentChildren;
}

/** One section of a game's help. */
export function Topic({ title, picture, children }: TopicProps): VNode {
  return (
    <section class="topic" translate>
      <h3>{title}</h3>
      {picture && <figure aria-hidden="true">{picture}</figure>}
      {children}
    </section>
  );
}

/** Each row is some keys, a gesture or a term, and then what it means. */
export function KeyList({ rows }: { rows: Rows }): VNode {
  return (
    <dl class="key-list">
      {rows.map(([keys, meaning]) => (
        <div key={keys}>
          <dt>{keys}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
