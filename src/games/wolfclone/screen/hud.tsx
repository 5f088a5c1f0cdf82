import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { Readout } from '../../../ui/layout/readout.tsx';
import { KEY_SIGNS } from '../art/keys.ts';
import { localize } from '../level/localize.ts';
import { FOREMAN_PHASES } from '../rules/breeds.ts';
import { PLAYER } from '../rules/tuning.ts';
import { fightText, wolfcloneText } from '../text/index.ts';
import { RunLine } from './overtime/run-parts.tsx';
import styles from './screen.module.css';
import type { HudProps } from './screen.tsx';

function Bar({ share }: { share: number }): VNode {
  return <i class={styles.bar} style={{ '--share': share }} />;
}

const LOW = { health: 30, ammo: 10 } as const;

export function StatusLine({ status, kids }: HudProps): VNode {
  const { keys } = useText(wolfcloneText);
  const fight = useText(fightText(kids));
  return (
    <div class={styles.status}>
      <div class={styles.health} data-low={status.health <= LOW.health}>
        <Readout label={fight.health}>{status.health}</Readout>
        <Bar share={status.health / PLAYER.health} />
      </div>
      <div data-low={status.ammo <= LOW.ammo}>
        <Readout label={fight.ammo}>{status.ammo}</Readout>
      </div>
      {status.keys.map((key) => (
        <svg key={key} class={styles.key} viewBox="-7 -7 14 14" role="img" aria-label={keys[key]}>
          <path d={KEY_SIGNS[key].path} fill={KEY_SIGNS[key].colour} />
        </svg>
      ))}
    </div>
  );
}

export function Messages({ status, kids }: HudProps): VNode {
  const text = useText(wolfcloneText);
  const fight = useText(fightText(kids));
  const notices = { ...text.notices, ...fight.finds };
  const message = status.message === null ? null : localize(status.message, kids);
  return (
    <div class={styles.messages}>
      {status.run && <RunLine run={status.run} />}
      {status.guard !== null && (
        <div class={styles.guard}>
          {text.foreman}
          {status.guardPhase !== null && ` ${status.guardPhase}/${FOREMAN_PHASES.length}`}
          <Bar share={status.guard / 100} />
        </div>
      )}
      <div role="status">
        {message !== null && <p key={message}>{message}</p>}
        {status.notice && <p key={status.notice}>{notices[status.notice]}</p>}
      </div>
    </div>
  );
}
