import type { VNode } from 'preact';
import { useLearnt } from '../../../ui/hint.tsx';
import { useKeycaps } from '../../../ui/keycaps.ts';
import { useKeyTable } from '../../../ui/keymap.ts';
import { Readout } from '../../../ui/readout.tsx';
import { useText } from '../../../ui/text.ts';
import { fightText } from '../fight-text.ts';
import { KEY_SIGNS } from '../key-signs.ts';
import { type Action, keymap } from '../keymap.ts';
import type { Status } from '../rules/status.ts';
import { PLAYER } from '../rules/tuning.ts';
import { wolfcloneText } from '../text.ts';
import type { Steering } from './steering.ts';

const LOW = { health: 30, ammo: 10 } as const;

interface HudProps {
  status: Status;
  kids: boolean;
}

function Bar({ share }: { share: number }): VNode {
  return <i class="wolf-bar" style={{ '--share': share }} />;
}

export function StatusLine({ status, kids }: HudProps): VNode {
  const { keys } = useText(wolfcloneText);
  const fight = useText(fightText(kids));
  return (
    <div class="wolf-status">
      <div class="wolf-health" data-low={status.health <= LOW.health}>
        <Readout label={fight.health}>{status.health}</Readout>
        <Bar share={status.health / PLAYER.health} />
      </div>
      <div data-low={status.ammo <= LOW.ammo}>
        <Readout label={fight.ammo}>{status.ammo}</Readout>
      </div>
      {status.keys.map((key) => (
        <svg key={key} class="wolf-key" viewBox="-7 -7 14 14" role="img" aria-label={keys[key]}>
          <path d={KEY_SIGNS[key].path} fill={KEY_SIGNS[key].colour} />
        </svg>
      ))}
    </div>
  );
}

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

/** One first-run hint at a time, the most pressing first. */
export function NextHint({ status, kids, steering }: HudProps & { steering: Steering }): VNode | null {
  const { hints } = useText(wolfcloneText);
  const { fireHint } = useText(fightText(kids));
  const { usesTouch, map } = steering;
  const table = useKeyTable(keymap);
  const capsOf = useKeycaps();
  const keysFor = (...actions: Action[]): string =>
    capsOf(actions.flatMap((action) => table[action]?.[0] ?? [])).join(' ');
  const due = [
    !useLearnt('wolfclone/pinch') && usesTouch && map.isOpen && hints.pinch,
    !useLearnt('wolfclone/use') && status.inReach !== null && (usesTouch ? hints.use : hints.space(keysFor('use'))),
    !useLearnt('wolfclone/walk') &&
      (usesTouch ? hints.walk : hints.keys(keysFor('forward', 'left', 'back', 'right'), keysFor('map'))),
    !useLearnt('wolfclone/turn') && usesTouch && hints.turn,
    !useLearnt('wolfclone/fire') && usesTouch && fireHint,
    !useLearnt('wolfclone/map') && usesTouch && hints.map,
  ].find(Boolean);
  return due ? <p class="hint">{due}</p> : null;
}
