import type { VNode } from 'preact';
import type { ScreenProps } from '../../../ui/disk.ts';
import { BULB, CHAIN, Icon } from '../../../ui/icon.tsx';
import { useText } from '../../../ui/text.ts';
import { dealLesson, dealSetting, SLOTS } from '../deals.ts';
import type { Options } from '../options.ts';
import type { AntiMatter } from '../shapes.ts';
import { antimatterText } from '../text.ts';

export function MenuItems({ status, options, play }: ScreenProps<AntiMatter, Options>): VNode {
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
