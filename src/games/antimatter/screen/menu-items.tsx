import type { VNode } from 'preact';
import { BULB, CHAIN, Icon } from '../../../ui/icon.tsx';
import { useText } from '../../../ui/text.ts';
import { dealLesson, dealSetting, SLOTS } from '../deals.ts';
import { antimatterText } from '../text.ts';
import type { Props } from './props.ts';

export function MenuItems({ status, options, play }: Props): VNode {
  const text = useText(antimatterText);
  return (
    <>
      <button type="button" class="button" onClick={() => play.start(dealLesson(0))}>
        <Icon path={BULB} />
        {text.lesson}
      </button>
      {status.phase !== 'setting' && (
        <button
          type="button"
          class="button"
          onClick={() => play.resume(SLOTS.setting, () => dealSetting(options.size))}
        >
          <Icon path={CHAIN} />
          {text.setPuzzle}
        </button>
      )}
    </>
  );
}
