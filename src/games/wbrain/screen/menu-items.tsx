import type { VNode } from 'preact';
import { BULB, Icon, SHARE } from '../../../ui/icon.tsx';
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
      <button type="button" class="button" onClick={() => openLesson(play)}>
        <Icon path={BULB} />
        {text.startLesson}
      </button>
      <button type="button" class="button" onClick={() => shareLink(routeOf(status.puzzle), 'WBrain')}>
        <Icon path={SHARE} />
        {text.shareGoal}
      </button>
    </>
  );
}
