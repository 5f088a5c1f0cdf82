import type { VNode } from 'preact';
import styles from './screen.module.css';

export function Bar({ share }: { share: number }): VNode {
  return <i class={styles.bar} style={{ '--share': share }} />;
}
