import type { VNode } from 'preact';
import type { Day } from '../../lib/days.ts';
import { Key } from '../../ui/controls/buttons.tsx';
import { Icon, RIGHT } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { uiText } from '../../ui/text/index.ts';
import { nextDaily, useDailyProgress } from '../challenge/daily-progress.ts';
import { dailyBoard } from '../challenge/link.ts';
import { goBack, replaceRoute } from '../navigation.ts';
import { challengeText } from '../text/index.ts';

interface NextDailyProps {
  game: string;
  day: Day;
  /** Its look on a card. Without one, it is a key for the game's own tray. */
  class?: string;
}

/** Leads from a finished daily to the next of its day, and from the last to the day's own page. */
export function NextDaily({ game, day, class: look }: NextDailyProps): VNode | null {
  const text = useText(challengeText);
  const { labelled } = useText(uiText);
  const dailyProgress = useDailyProgress();
  if (!dailyProgress) return null;
  const next = nextDaily(game, day, dailyProgress);
  const name = next ? labelled(text.next, next.title) : text.yourDay;

  function goOn(): void {
    if (!next && history.state?.below === 'daily') goBack();
    else replaceRoute(`#/${next?.id ?? 'daily'}?${dailyBoard(day)}`);
  }

  if (!look) return <Key icon={RIGHT} name={name} variant="main" onPress={goOn} />;
  return (
    <button type="button" class={look} onClick={goOn}>
      {name}
      <Icon path={RIGHT} />
    </button>
  );
}
