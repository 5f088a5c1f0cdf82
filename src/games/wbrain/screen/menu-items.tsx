import type { VNode } from 'preact';
import { MenuItem } from '../../../ui/buttons.tsx';
import { BULB, SHARE } from '../../../ui/icon.tsx';
import { shareLink } from '../../../ui/share.ts';
import { useText } from '../../../ui/text.ts';
import { openLesson } from '../deals.ts';
import { routeOf } from '../link.ts';
import { wbrainText } from '../text.ts';
import type { Props } from './props.ts';

export function MenuItems({ status, play }: Props): VNode | null {
  const text = useText(wbrainText);
  if (status.stage !== null) return null;
  return (
    <>
      <MenuItem icon={BULB} name={text.startLesson} onClick={() => openLesson(play)} />
      <MenuItem icon={SHARE} name={text.shareGoal} onClick={() => shareLink(routeOf(status.puzzle), 'WBrain')} />
    </>
  );
}
