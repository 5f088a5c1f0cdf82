import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Listing } from '../../contract/listing.ts';
import { dayOf } from '../../contract/origin.ts';
import { dayText } from '../../i18n/figures.ts';
import { type Day, firstOfMonth } from '../../lib/days.ts';
import { at } from '../../lib/numbers.ts';
import type { Daily } from '../../storage/dailies.ts';
import { FLAME, Icon, SHARE } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { classes } from '../../ui/layout/classes.ts';
import { DAILY_GAMES, type DailyProgress, useDailyProgress } from '../challenge/daily-progress.ts';
import { dailyBoard, dayOfBoard } from '../challenge/link.ts';
import { remarksOf } from '../challenge/marks.ts';
import { measureText, shareResult } from '../challenge/share.ts';
import { longestStreak } from '../challenge/streak.ts';
import { homeText, taglineOf } from '../home/text/index.ts';
import { useLoaded } from '../loading.ts';
import { noteParameters } from '../navigation.ts';
import { GameRow } from '../pages/game-row.tsx';
import pageStyles from '../pages/page.module.css';
import { savesOf } from '../saves/save-store.ts';
import { Totals } from '../scores/totals.tsx';
import { dailyText } from '../text/index.ts';
import { Calendar } from './calendar.tsx';
import styles from './daily.module.css';

export function DailyPage({ query }: { query: string }): VNode | null {
  const text = useText(dailyText);
  const dailyProgress = useDailyProgress();
  const heading = useRef<HTMLHeadingElement>(null);
  // With no day chosen the page shows today, and so moves on at midnight.
  const [chosen, setChosen] = useState(dayOfBoard(query));
  if (!dailyProgress) return null;
  const { today, toRescue, everyGame } = dailyProgress;
  const day = chosen ?? today;

  function choose(wanted: Day): void {
    setChosen(wanted === today ? undefined : wanted);
    // Coming back from a game finds the same day.
    noteParameters(wanted === today ? '' : dailyBoard(wanted));
    heading.current?.focus();
  }

  return (
    <div class={styles.daily}>
      <section>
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
        <ul class={pageStyles.gameRows}>
          {DAILY_GAMES.map((listing, index) => (
            <Challenge key={listing.id} listing={listing} day={day} done={at(everyGame, index)[day]} />
          ))}
        </ul>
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

function Challenge({ listing, day, done }: { listing: Listing; day: Day; done: Daily | undefined }): VNode {
  const text = useText(dailyText);
  const tagline = taglineOf(listing.id, useText(homeText));
  const disk = useLoaded(listing.load)?.disk;
  const saved = useLoaded(() => savesOf(listing.id).list());
  const board = dailyBoard(day);
  const href = `#/${listing.id}?${board}`;
  const isBegun = saved?.games.some(({ origin }) => dayOf(origin) === day);
  if (!done || !disk) return <GameRow listing={listing} href={href} note={isBegun ? text.begun : tagline} />;

  const remarks = remarksOf(done.marks, disk);
  return (
    <GameRow
      listing={listing}
      href={href}
      note={[`✓ ${measureText(done.value, disk.scoring.unit)}`, ...remarks].join(' · ')}
    >
      <button
        type="button"
        class="round"
        aria-label={text.share(listing.title)}
        onClick={() => shareResult(listing, disk, { ...done, board })}
      >
        <Icon path={SHARE} />
      </button>
    </GameRow>
  );
}
