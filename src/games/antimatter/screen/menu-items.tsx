import type { VNode } from 'preact';
import { MenuItem } from '../../../ui/buttons.tsx';
import { BULB, CHAIN } from '../../../ui/icon.tsx';
import { useText } from '../../../ui/text.ts';
import { dealLesson, dealSetting, SLOTS } from '../deals.ts';
import { antimatterText } from '../text.ts';
import type { Props } from './props.ts';

export function MenuItems({ status, options, play }: Props): VNode {
  const text = useText(antimatterText);
  return (
    <>
      <MenuItem icon={BULB} name={text.lesson} onClick={() => play.start(dealLesson(0))} />
      {status.phase !== 'setting' && (
        <MenuItem
          icon={CHAIN}
          name={text.setPuzzle}
          onClick={() => play.resume(SLOTS.setting, () => dealSetting(options.size))}
        />
      )}
    </>
  );
}
