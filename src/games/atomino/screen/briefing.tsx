import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { levelAt } from '../rules/levels.ts';
import { atominoText } from '../text/index.ts';
import styles from './briefing.module.css';

/** Between two levels: the next one's task and password. */
export function Briefing({ level }: { level: number }): VNode {
  const text = useText(atominoText);
  const { task, password } = levelAt(level);
  return (
    <section class={styles.briefing}>
      <h2>{text.level(level)}</h2>
      <p>{text.task(task)}</p>
      <p>
        {text.password} <b>{password}</b>
      </p>
    </section>
  );
}
