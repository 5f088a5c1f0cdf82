import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createContext, type Sprite } from '../../engine/sprites.ts';
import type { Rows } from '../../i18n/catalogue.ts';
import { watchCanvasLoss } from '../hooks/element-events.ts';
import styles from './help.module.css';

interface TopicProps {
  title: string;
  /** An svg or canvas that shows what the words say. */
  picture?: ComponentChildren;
  children: ComponentChildren;
}

/** One section of a game's help. */
export function Topic({ title, picture, children }: TopicProps): VNode {
  return (
    <section class={styles.topic} translate>
      <h3>{title}</h3>
      {picture && <figure aria-hidden="true">{picture}</figure>}
      {children}
    </section>
  );
}

/** Each row is some keys, a gesture or a term, and then what it means. */
export function KeyList({ rows }: { rows: Rows }): VNode {
  return (
    <dl class={styles.keyList}>
      {rows.map(([keys, meaning]) => (
        <div key={keys}>
          <dt>{keys}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

const PIXELS_ACROSS = 900;

/** Shows a sprite in the page, so that help can use the game's own art. It scales like an image. */
export function Illustration({ sprite }: { sprite: Sprite }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = PIXELS_ACROSS / sprite.width;
  const height = Math.round(sprite.height * scale);
  useLayoutEffect(() => {
    function paint(): void {
      const context = createContext(PIXELS_ACROSS, height);
      context.setTransform(scale, 0, 0, scale, PIXELS_ACROSS / 2, height / 2);
      sprite.paint(context);
      canvas.current?.getContext('2d')?.clearRect(0, 0, PIXELS_ACROSS, height);
      canvas.current?.getContext('2d')?.drawImage(context.canvas, 0, 0);
    }
    paint();
    return canvas.current ? watchCanvasLoss(canvas.current, paint) : undefined;
  }, [sprite, scale, height]);
  return <canvas ref={canvas} width={PIXELS_ACROSS} height={height} />;
}
