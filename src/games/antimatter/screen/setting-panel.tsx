import type { VNode } from 'preact';
import { Key, PressButton } from '../../../ui/controls/buttons.tsx';
import { MINUS, PLUS } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { ATOM_COUNTS, SIZES } from '../rules/chamber.ts';
import { antimatterText } from '../text/index.ts';
import { HistoryKeys, ShareKey } from './keys.tsx';
import type { PanelProps } from './screen.tsx';

export function SettingPanel({ status, play }: PanelProps): VNode {
  const text = useText(antimatterText);
  const { size } = status;
  const resize = (by: number): void => play.send({ kind: 'resize', size: size + by });
  return (
    <>
      <div class="antimatter-message">
        <p>{text.placeAtoms(ATOM_COUNTS.least, ATOM_COUNTS.most)}</p>
      </div>
      <div class="antimatter-keys">
        <Key icon={MINUS} name={text.smaller} disabled={size <= SIZES.least} onPress={() => resize(-1)} />
        <Key icon={PLUS} name={text.larger} disabled={size >= SIZES.most} onPress={() => resize(1)} />
        <HistoryKeys status={status} play={play} />
        <PressButton class="key double" onPress={() => play.send({ kind: 'clearAll' })}>
          {text.clearAll}
        </PressButton>
        <PressButton class="key half" onPress={play.leave}>
          {text.leave}
        </PressButton>
        <ShareKey status={status} />
      </div>
    </>
  );
}
