import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Phrase } from '../../i18n/catalogue.ts';
import { dayText } from '../../i18n/figures.ts';
import { type Day, firstOfMonth } from '../../lib/days.ts';
import { BadLink, Link } from '../../links/link.ts';
import { FLAME, Icon } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { classes } from '../../ui/layout/classes.ts';
import { type DailyProgress, useDailyProgress } from '../challenge/daily-progress.ts';
import { dailyBoard, readDay } from '../challenge/link.ts';
import { longestStreak } from '../challenge/streak.ts';
import { noteParameters } from '../navigation.ts';
import { Totals } from '../scores/totals.tsx';
import { dailyText } from '../text/index.ts';
import { Calendar } from './calendar.tsx';
import styles from './daily.module.css';
import { DayList } from './day-list.tsx';

/** The day that the page's link names, or why there is none such. A day that has not begun has no boards. */
function dayIn(query: string): { day?: Day; refusal?: Phrase } {
  try {
    return { day: readDay(new Link(query), Date.now()) };
  } catch (error) {
    if (error instanceof BadLink) return { refusal: error.reason };
    throw error;
  }
}

export function DailyPage({ query }: { query: string }): VNode | null {
  const text = useText(dailyText);
  const dailyProgress = useDailyProgress();
  const heading = useRef<HTMLHeadingElement>(null);
  // With no day chosen the page shows today, and so moves on at midnight.
  const [chosen, setChosen] = useState(() => dayIn(query));
  if (!dailyProgress) return null;
  const { today, toRescue } = dailyProgress;
  const day = chosen.day ?? today;

  function choose(wanted: Day): void {
    setChosen(wanted === today ? {} : { day: wanted });
    // Coming back from a game finds the same day.
    noteParameters(wanted === today ? '' : dailyBoard(wanted));
    heading.current?.focus();
  }

  return (
    <div class={styles.daily}>
      <section>
        {chosen.refusal && <p role="alert">{chosen.refusal()}</p>}
        {dailyProgress.isWhole ? <Streaks dailyProgress={dailyProgress} /> : <p>{text.unread}</p>}
        {toRescue && toRescue !== day && (
          <button type="button" class={classes('button', styles.dailyRescue)} onClick={() => choose(toRescue)}>
            <Icon path={FLAME} />
            {text.rescue(dayText(toRescue, { weekday: 'long' }))}
          </button>
        )}
        <h2 ref={heading} tabIndex={-1}>
          {day === today && `${text.today}, `}
          {dayText(day, { weekday: day === today ? undefined : 'long', day: 'numeric', month: 'long' })}
        </h2>
        <DayList day={day} dailyProgress={dailyProgress} />
      </section>
      <Calendar key={firstOfMonth(day)} dailyProgress={dailyProgress} chosen={day} onChoose={choose} />
      <footer>
        {text.rules.map((rule) => (
          <p key={rule}>{rule}</p>
        ))}
      </footer>
    </div>
  );
}

function Streaks({ dailyProgress: { streak, kept, everyGame } }: { dailyProgress: DailyProgress }): VNode {
  const text = useText(dailyText);
  return (
    <Totals
      totals={[
        [text.streak, String(streak)],
        [text.longest, String(longestStreak(kept))],
        [text.finished, String(everyGame.flatMap(Object.keys).length)],
      ]}
    />
  );
}
