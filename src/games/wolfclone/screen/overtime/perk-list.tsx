import type { VNode } from 'preact';
import { CUP, Icon, MAP } from '../../../../ui/controls/icon.tsx';
import { useText } from '../../../../ui/hooks/text.ts';
import { countOf, type Perk } from '../../overtime/perks.ts';
import { overtimeText } from '../../overtime/text/index.ts';
import styles from './overtime.module.css';

const ICONS: Record<Perk, string> = {
  plating: 'M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z',
  punch: 'M12 3l2 6 6-3-3 6 4 4-6 .5L12 21l-3-4.5L3 16l4-4-3-6 6 3z',
  trigger: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  salvage: 'M8 5h8l4 7-4 7H8l-4-7zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  pockets: 'M5 4h14v12l-7 4-7-4zM5 9h14',
  medic: 'M9 4h6v5h5v6h-5v5H9v-5H4V9h5z',
  boots: 'M6 4h6v8l8 3v5H6zM6 16.5h5',
  blastSuit: 'M5 16a7 8 0 0114 0M3 16h18v3H3zM12 8v4',
  fuse: 'M13 3L5 14h6l-1 7 9-11h-6z',
  teaBreak: 'M5 9h11v6a5.5 5 0 01-11 0zM16 10h2a2.5 2.5 0 010 5h-2M8.5 3v3M12.5 3v3',
  plan: MAP,
  bonus: CUP,
};

export function PerkLabel({ perk, count = 1 }: { perk: Perk; count?: number }): VNode {
  const [name, effect] = useText(overtimeText).perks[perk];
  return (
    <>
      <Icon path={ICONS[perk]} />
      <span>
        <b>{count > 1 ? `${name} × ${count}` : name}</b> <small>{effect}</small>
      </span>
    </>
  );
}

export function PerkList({ perks }: { perks: readonly Perk[] }): VNode {
  return (
    <ul class={styles.perks}>
      {[...new Set(perks)].map((perk) => (
        <li key={perk}>
          <PerkLabel perk={perk} count={countOf(perks, perk)} />
        </li>
      ))}
    </ul>
  );
}
