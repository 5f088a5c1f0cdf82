import type { VNode } from 'preact';
import { MenuItem } from '../../../ui/buttons.tsx';
import { BULB, CHAIN } from '../../../ui/icon.tsx';
import { useText } from '../../../ui/text.ts';
import { openLesson, openSetting } from '../deals.ts';
import { antimatterText } from '../text.ts';
import type { Props } from './props.ts';

export function MenuItems({ origin, options, play }: Props): VNode {
  const text = useText(antimatterText);
  return (
    <>
      {origin.kind !== 'lesson' && <MenuItem icon={BULB} name={text.lesson} onClick={() => openLesson(play)} />}
      {origin.kind !== 'setting' && (
        <MenuItem icon={CHAIN} name={text.setPuzzle} onClick={() => openSetting(play, options.size)} />
      )}
    </>
  );
}
