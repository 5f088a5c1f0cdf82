import type { VNode } from 'preact';
import { useKeycaps } from '../../../ui/controls/keycaps.ts';
import { useKeyTable } from '../../../ui/hooks/keymap.ts';
import { useText } from '../../../ui/hooks/text.ts';
import hintStyles from '../../../ui/teaching/hint.module.css';
import { useLearnt } from '../../../ui/teaching/hint.tsx';
import { fightText, wolfcloneText } from '../text/index.ts';
import { type Action, keymap } from './keymap.ts';
import type { HudProps } from './screen.tsx';
import type { Steering } from './steering.ts';

/** One first-run hint at a time, the most pressing first. */
export function NextHint({ status, kids, steering }: HudProps & { steering: Steering }): VNode | null {
  const { hints } = useText(wolfcloneText);
  const { fireHint, weaponHint, weaponKeyHint } = useText(fightText(kids));
  const { usesTouch, map } = steering;
  const table = useKeyTable(keymap);
  const capsOf = useKeycaps();
  const keysFor = (...actions: Action[]): string =>
    capsOf(actions.flatMap((action) => table[action]?.[0] ?? [])).join(' ');
  const due = [
    !useLearnt('wolfclone/pinch') && usesTouch && map.isOpen && hints.pinch,
    !useLearnt('wolfclone/use') && status.inReach !== null && (usesTouch ? hints.use : hints.useKey(keysFor('use'))),
    !useLearnt('wolfclone/walk') &&
      (usesTouch ? hints.walk : hints.keys(keysFor('forward', 'left', 'back', 'right'), keysFor('map'))),
    !useLearnt('wolfclone/turn') && usesTouch && hints.turn,
    !useLearnt('wolfclone/fire') && usesTouch && fireHint,
    !useLearnt('wolfclone/weapon') &&
      status.weapons.length > 1 &&
      (usesTouch ? weaponHint : weaponKeyHint(keysFor('weapon'))),
    !useLearnt('wolfclone/map') && usesTouch && hints.map,
  ].find(Boolean);
  return due ? <p class={hintStyles.hint}>{due}</p> : null;
}
