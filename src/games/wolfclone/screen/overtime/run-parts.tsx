// What a run shows besides its lift: in play, in the menu, and at its end.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MenuProps } from '../../../../contract/screen.ts';
import { clockText, resultText } from '../../../../i18n/figures.ts';
import { MenuItem } from '../../../../ui/controls/buttons.tsx';
import { Dialog } from '../../../../ui/dialogs/dialog.tsx';
import { useText } from '../../../../ui/hooks/text.ts';
import { DAILY_FLOORS } from '../../overtime/state.ts';
import type { RunStatus } from '../../overtime/status.ts';
import { overtimeText } from '../../overtime/text/index.ts';
import type { Options } from '../../setup/options.ts';
import { fightText, wolfcloneText } from '../../text/index.ts';
import type { WolfClone } from '../../types.ts';
import styles from './overtime.module.css';
import { PerkList } from './perk-list.tsx';

function useFloorName(run: RunStatus): string {
  const text = useText(overtimeText);
  return run.isDaily ? text.floorOf(run.floor, DAILY_FLOORS) : text.floor(run.floor);
}

export function RunLine({ run }: { run: RunStatus }): VNode {
  const { points } = useText(overtimeText);
  return (
    <div class={styles.line}>
      {useFloorName(run)} · <span class="unseen">{points}</span> <b>{resultText(run.points, 'points')}</b>
    </div>
  );
}

export function PerksItem({ run }: { run: RunStatus }): VNode {
  const { yourPerks } = useText(overtimeText);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <MenuItem name={yourPerks} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={yourPerks} onClose={() => setOpen(false)}>
          <PerkList perks={run.perks} />
        </Dialog>
      )}
    </>
  );
}

export function Summary({ status: { run }, options }: MenuProps<WolfClone, Options>): VNode | null {
  const text = useText(overtimeText);
  const { time } = useText(wolfcloneText);
  const { enemies } = useText(fightText(options.kids));
  if (!run?.totals) return null;
  return (
    <Figures
      figures={[
        [text.reached, run.isDaily ? `${run.floor}/${DAILY_FLOORS}` : String(run.floor)],
        [enemies, String(run.totals.machines)],
        [time, clockText(run.totals.seconds)],
      ]}
    />
  );
}

export function Figures({ figures }: { figures: [name: string, value: string][] }): VNode {
  return (
    <dl class={styles.figures}>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
