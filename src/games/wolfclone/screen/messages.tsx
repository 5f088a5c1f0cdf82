import type { VNode } from 'preact';
import { useText } from '../../../i18n/language.ts';
import { fightText } from '../text/fight-text.ts';
import { wolfcloneText } from '../text/index.ts';
import { Bar } from './bar.tsx';
import type { HudProps } from './screen.tsx';

export function Messages({ status, kids }: HudProps): VNode {
  const { say, notices } = useText(wolfcloneText);
  const fight = useText(fightText(kids));
  return (
    <div class="wolf-messages">
      {status.guard !== null && (
        <div class="wolf-guard">
          {fight.guard}
          <Bar share={status.guard / 100} />
        </div>
      )}
      <div role="status">
        {status.message !== null && <p key={say(status.message)}>{say(status.message)}</p>}
        {status.notice && <p key={status.notice}>{notices[status.notice]}</p>}
      </div>
    </div>
  );
}
