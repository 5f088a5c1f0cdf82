import type { VNode } from 'preact';
import type { Day } from '../../lib/days.ts';
import { Icon, RIGHT } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { nextDaily, useDailyProgress } from '../challenge/daily-progress.ts';
import { dailyBoard } from '../challenge/link.ts';
import { goBack, replaceRoute } from '../navigation.ts';
import { challengeText } from '../text/index.ts';
import styles from './frame.module.css';

interface NextDailyProps {
  game: string;
  day: Day;
  /** Without it, it stands at the end of the ribbon. */
  class?: string;
}

/** Leads from a finished daily to the next of its day, and from the last to the day's own page. */
export function NextDaily({ game, day, class: place = styles.nextDaily }: NextDailyProps): VNode | null {
  const text = useText(challengeText);
  const dailyProgress = useDailyProgress();
  if (!dailyProgress) return null;
  const next = nextDaily(game, day, dailyProgress);

  function goOn(): void {
    if (!next && history.state?.below === 'daily') goBack();
    else replaceRoute(`#/${next?.id ?? 'daily'}?${dailyBoard(day)}`);
  }

  return (
    <button type="button" class={place} onClick={goOn}>
      <span>
        <small>{next ? text.next : text.allDone}</small> {next?.title ?? text.yourDay}
      </span>
      <Icon path={RIGHT} />
    </button>
  );
}
