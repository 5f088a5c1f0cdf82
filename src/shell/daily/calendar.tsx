import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayText } from '../../i18n/figures.ts';
import { type Day, dayAfter, daysOfMonth, firstOfMonth, weekdayOf } from '../../lib/days.ts';
import { range } from '../../lib/numbers.ts';
import { Icon, LEFT, RIGHT } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { DAILY_GAMES, type DailyProgress, finishedOn, isStamped } from '../challenge/daily-progress.ts';
import { dailyText } from '../text/index.ts';
import styles from './daily.module.css';

const WEEK = 7;
const LONGEST_MONTH = 31;

interface CalendarProps {
  dailyProgress: DailyProgress;
  chosen: Day;
  onChoose(day: Day): void;
}

export function Calendar({ dailyProgress, chosen, onChoose }: CalendarProps): VNode {
  const text = useText(dailyText);
  const [first, setFirst] = useState(firstOfMonth(chosen));
  const next = firstOfMonth(dayAfter(first, LONGEST_MONTH));
  const monday = dayAfter(first, -weekdayOf(first));

  return (
    <section class={styles.calendar}>
      <header>
        <button
          type="button"
          class="round"
          aria-label={text.earlierMonth}
          onClick={() => setFirst(firstOfMonth(dayAfter(first, -1)))}
        >
          <Icon path={LEFT} />
        </button>
        <h2 aria-live="polite">{dayText(first, { month: 'long', year: 'numeric' })}</h2>
        {/* Not `disabled`, which would drop the focus on reaching this month. */}
        <button
          type="button"
          class="round"
          aria-label={text.laterMonth}
          aria-disabled={next > dailyProgress.today}
          onClick={() => next <= dailyProgress.today && setFirst(next)}
        >
          <Icon path={RIGHT} />
        </button>
      </header>
      <div class={styles.calendarDays}>
        {range(WEEK).map((weekday) => (
          <small key={weekday} aria-hidden="true">
            {dayText(dayAfter(monday, weekday), { weekday: 'narrow' })}
          </small>
        ))}
        {daysOfMonth(first).map((day) => (
          <DayButton key={day} day={day} dailyProgress={dailyProgress} chosen={chosen} onChoose={onChoose} />
        ))}
      </div>
    </section>
  );
}

function DayButton({ day, dailyProgress, chosen, onChoose }: CalendarProps & { day: Day }): VNode {
  const text = useText(dailyText);
  const done = finishedOn(day, dailyProgress);
  const inTime = dailyProgress.kept.has(day);
  return (
    <button
      type="button"
      style={{ gridColumn: String(weekdayOf(day) + 1) }}
      aria-label={text.dayName(dayText(day, { dateStyle: 'full' }), done, DAILY_GAMES.length, inTime)}
      aria-current={day === dailyProgress.today ? 'date' : undefined}
      aria-pressed={day === chosen}
      data-kept={inTime}
      data-stamped={isStamped(day, dailyProgress)}
      disabled={day > dailyProgress.today && done === 0}
      onClick={() => onChoose(day)}
    >
      {new Date(day).getUTCDate()}
      <span class={styles.calendarPips}>
        {range(done).map((pip) => (
          <i key={pip} />
        ))}
      </span>
    </button>
  );
}
