import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useStored } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { Illustration, KeyList, Topic } from '../../../ui/teaching/help.tsx';
import { textKey } from '../campaign/sketch.ts';
import { WEAPON_PICKUPS } from '../level/format.ts';
import { localize } from '../level/localize.ts';
import { overtimeText } from '../overtime/text/index.ts';
import { storedOptions } from '../setup/options.ts';
import { fightText, helpText, wolfcloneText } from '../text/index.ts';
import { BACKDROP, diagramsFor } from '../view/diagrams.ts';

/** What the campaign says as each is first met, in the order of their picture. */
const INTRODUCTIONS = ['store.keg', 'vent.warden', 'lab.lurker', 'greenhouse.gardener'] as const;

function TouchPicture({ fire, use }: { fire: string; use: string }): VNode {
  return (
    <svg viewBox="0 0 256 110" aria-hidden="true" fill="none" stroke="#e8eef4" stroke-width="2" font-size="9">
      <rect width="256" height="110" fill={BACKDROP} stroke="none" />
      <circle cx="48" cy="68" r="27" />
      <circle cx="52" cy="56" r="12" fill="#e8eef4" />
      <path d="M108 34h72M115 27l-7 7 7 7M173 27l7 7-7 7" stroke-linecap="round" stroke-linejoin="round" />
      <circle cx="144" cy="34" r="8" fill="#e8eef4" />
      <circle cx="216" cy="72" r="24" />
      <circle cx="166" cy="84" r="17" stroke="#ffc247" />
      <g fill="#fff" stroke="none" text-anchor="middle">
        <text x="216" y="75">
          {fire}
        </text>
        <text x="166" y="87">
          {use}
        </text>
      </g>
    </svg>
  );
}

export function Help(): VNode {
  const { kids } = useStored(storedOptions);
  const text = useText(helpText);
  const fight = useText(fightText(kids));
  const { use } = useText(wolfcloneText);
  const overtime = useText(overtimeText);
  const diagrams = useMemo(() => diagramsFor(kids), [kids]);

  return (
    <>
      <Topic title={text.aim} picture={<Illustration sprite={diagrams.waysOn} />}>
        <p>{text.aimText}</p>
      </Topic>
      <Topic title={text.touch} picture={<TouchPicture fire={fight.fire} use={use} />}>
        <p>{text.touchText(fight.fire)}</p>
        <p>{text.mapText}</p>
      </Topic>
      <Topic title={fight.helpTitle} picture={<Illustration sprite={diagrams.machines} />}>
        <p>{fight.helpEnemies}</p>
        <p>{fight.helpBarrels}</p>
      </Topic>
      <Topic title={text.trickyMachines} picture={<Illustration sprite={diagrams.trickyMachines} />}>
        {INTRODUCTIONS.map((key) => (
          <p key={key}>{localize(textKey(key), kids)}</p>
        ))}
      </Topic>
      <Topic title={fight.changeWeapon} picture={<Illustration sprite={diagrams.weapons} />}>
        {WEAPON_PICKUPS.map((pickup) => (
          <p key={pickup}>{fight.finds[pickup]}</p>
        ))}
        <p>{fight.weaponHint}.</p>
      </Topic>
      <Topic title={`${fight.health}, ${fight.ammo}`} picture={<Illustration sprite={diagrams.supplies} />}>
        <p>{fight.helpSupplies}</p>
      </Topic>
      <Topic title={overtime.title}>
        <p>{overtime.briefing.join(' ')}</p>
      </Topic>
      <Topic title={text.keyboard}>
        <KeyList rows={text.desk(fight.fire)} />
        <p>{text.originalMouse(fight.fire)}</p>
      </Topic>
      <Topic title={text.gamepad}>
        <KeyList rows={text.pad(fight.fire)} />
      </Topic>
    </>
  );
}
