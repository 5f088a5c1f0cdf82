import type { ComponentChildren, VNode } from 'preact';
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
    <section class="topic">
      <h3>{title}</h3>
      {picture && <figure aria-hidden="true">{picture}</figure>}
      {children}
    </section>
  );
}

/** Each row is the keys, then what they do. */
export function KeyList({ rows }: { rows: readonly (readonly [keys: string, meaning: string])[] }): VNode {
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
