import type { VNode } from 'preact';
import { useLearnt } from '../../../ui/hint.tsx';
import { useKeycaps } from '../../../ui/keycaps.ts';
import { useKeyTable } from '../../../ui/keymap.ts';
import { useText } from '../../../ui/text.ts';
import { fightText } from '../fight-text.ts';
import { type Action, keymap } from '../keymap.ts';
import { wolfcloneText } from '../text.ts';
import type { HudProps } from './props.ts';
import type { Steering } from './steering.ts';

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
    !useLearnt('wolfclone/use') && status.inReach !== null && (usesTouch ? hints.use : hints.useKey(keysFor('use'))),
    !useLearnt('wolfclone/walk') &&
      (usesTouch ? hints.walk : hints.keys(keysFor('forward', 'left', 'back', 'right'), keysFor('map'))),
    !useLearnt('wolfclone/turn') && usesTouch && hints.turn,
    !useLearnt('wolfclone/fire') && usesTouch && fireHint,
    !useLearnt('wolfclone/map') && usesTouch && hints.map,
  ].find(Boolean);
  return due ? <p class="hint">{due}</p> : null;
}
