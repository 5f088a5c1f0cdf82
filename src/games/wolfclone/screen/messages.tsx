import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { localize } from '../level/localize.ts';
import { fightText, wolfcloneText } from '../text/index.ts';
import { Bar } from './bar.tsx';
import styles from './screen.module.css';
import type { HudProps } from './screen.tsx';

export function Messages({ status, kids }: HudProps): VNode {
  const { notices } = useText(wolfcloneText);
  const fight = useText(fightText(kids));
  return (
    <div class={styles.messages}>
      {status.guard !== null && (
        <div class={styles.guard}>
          {fight.guard}
          <Bar share={status.guard / 100} />
        </div>
      )}
      <div role="status">
        {status.message !== null && <p key={localize(status.message)}>{localize(status.message)}</p>}
        {status.notice && <p key={status.notice}>{notices[status.notice]}</p>}
      </div>
    </div>
  );
}
