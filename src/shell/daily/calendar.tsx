import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Day, dayAfter, daysOfMonth, firstOfMonth, weekdayOf } from '../../engine/days.ts';
import { range } from '../../engine/numbers.ts';
import { dayText } from '../../ui/figures.ts';
import { Icon, LEFT, RIGHT } from '../../ui/icon.tsx';
import { useText } from '../../ui/text.ts';
import { DAILY_GAMES, type Diary, finishedOn } from '../challenge/diary.ts';
import { dailyText } from './text.ts';

const WEEK = 7;
const LONGEST_MONTH = 31;

interface CalendarProps {
  diary: Diary;
  chosen: Day;
  onChoose(day: Day): void;
}

export function Calendar({ diary, chosen, onChoose }: CalendarProps): VNode {
  const text = useText(dailyText);
  const [first, setFirst] = useState(firstOfMonth(chosen));
  const next = firstOfMonth(dayAfter(first, LONGEST_MONTH));
  const monday = dayAfter(first, -weekdayOf(first));

  return (
    <section class="calendar">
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
          aria-disabled={next > diary.today}
          onClick={() => next <= diary.today && setFirst(next)}
        >
          <Icon path={RIGHT} />
        </button>
      </header>
      <div class="calendar-days">
        {range(WEEK).map((weekday) => (
          <small key={weekday} aria-hidden="true">
            {dayText(dayAfter(monday, weekday), { weekday: 'narrow' })}
          </small>
        ))}
        {daysOfMonth(first).map((day) => (
          <DayButton key={day} day={day} diary={diary} chosen={chosen} onChoose={onChoose} />
        ))}
      </div>
    </section>
  );
}

function DayButton({ day, diary, chosen, onChoose }: CalendarProps & { day: Day }): VNode {
  const text = useText(dailyText);
  const done = finishedOn(day, diary);
  const inTime = diary.kept.has(day);
  return (
    <button
      type="button"
      style={{ gridColumn: String(weekdayOf(day) + 1) }}
      aria-label={text.dayName(dayText(day, { dateStyle: 'full' }), done, DAILY_GAMES.length, inTime)}
      aria-current={day === diary.today ? 'date' : undefined}
      aria-pressed={day === chosen}
      data-kept={inTime}
      disabled={day > diary.today && done === 0}
      onClick={() => onChoose(day)}
    >
      {new Date(day).getUTCDate()}
      <span class="calendar-pips">
        {range(done).map((pip) => (
          <i key={pip} />
        ))}
      </span>
    </button>
  );
}
