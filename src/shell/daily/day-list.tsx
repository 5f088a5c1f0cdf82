import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Disk } from '../../contract/disk.ts';
import type { Listing } from '../../contract/listing.ts';
import { dayOf } from '../../contract/origin.ts';
import type { Day } from '../../lib/days.ts';
import { at } from '../../lib/numbers.ts';
import { Icon, SHARE } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { classes } from '../../ui/layout/classes.ts';
import { DAILY_GAMES, type DailyProgress, isStamped, unfinishedOn } from '../challenge/daily-progress.ts';
import { dailyBoard } from '../challenge/link.ts';
import { measureText, shareResult } from '../challenge/share.ts';
import { useLoaded } from '../loading.ts';
import { GameRow } from '../pages/game-row.tsx';
import pageStyles from '../pages/page.module.css';
import { savesOf } from '../saves/save-store.ts';
import { dailyText } from '../text/index.ts';
import styles from './daily.module.css';
import { type Challenge, challengeOf, outcomeOf, remarksOn, summaryOf } from './day.ts';
import { DayCard } from './day-card.tsx';

function loadDisks(): Promise<Disk[]> {
  return Promise.all(DAILY_GAMES.map(async ({ load }) => (await load()).disk));
}

function addressOf({ id }: Listing, day: Day): string {
  return `#/${id}?${dailyBoard(day)}`;
}

/** One day's challenges, and the way to share them. The links work before the disks have loaded. */
export function DayList({ day, dailyProgress }: { day: Day; dailyProgress: DailyProgress }): VNode {
  const text = useText(dailyText);
  const disks = useLoaded(loadDisks);
  const [isSharing, setSharing] = useState(false);
  const challenges = disks?.map((disk, index) =>
    challengeOf(at(DAILY_GAMES, index), disk, day, at(dailyProgress.everyGame, index)[day]),
  );
  const stamped = isStamped(day, dailyProgress);

  return (
    <>
      <PlayOpen day={day} dailyProgress={dailyProgress} challenges={challenges} />
      <ul class={pageStyles.gameRows}>
        {DAILY_GAMES.map((listing, index) => (
          <Row key={listing.id} listing={listing} day={day} challenge={challenges?.[index]} />
        ))}
      </ul>
      {challenges?.some(({ done }) => done) && (
        <div class={styles.daySummary}>
          {stamped && <b class={styles.stamp}>{text.stamp}</b>}
          <p>{summaryOf(challenges)}</p>
          <button type="button" class={classes('button', stamped && 'main')} onClick={() => setSharing(true)}>
            <Icon path={SHARE} />
            {text.shareDay}
          </button>
        </div>
      )}
      {challenges && isSharing && <DayCard day={day} challenges={challenges} onClose={() => setSharing(false)} />}
    </>
  );
}

interface PlayOpenProps {
  day: Day;
  dailyProgress: DailyProgress;
  challenges: readonly Challenge[] | undefined;
}

/** It leads to the first that is open, and each of those offers the next. It is there at once, so that the list stays put. */
function PlayOpen({ day, dailyProgress, challenges }: PlayOpenProps): VNode | null {
  const text = useText(dailyText);
  const open = unfinishedOn(day, dailyProgress);
  const [first] = open;
  if (!first) return null;
  const minutes = challenges
    ?.filter(({ done }) => !done)
    .reduce((sum, { preview }) => sum + (preview?.minutes ?? 0), 0);
  return (
    <a class={classes('button main', styles.playOpen)} href={addressOf(first, day)}>
      {open.length === DAILY_GAMES.length ? text.playAll : text.playRest}
      {minutes !== undefined && ` · ${text.takes(minutes)}`}
    </a>
  );
}

function Row({ listing, day, challenge }: { listing: Listing; day: Day; challenge: Challenge | undefined }): VNode {
  const text = useText(dailyText);
  const saved = useLoaded(() => savesOf(listing.id).list());
  const href = addressOf(listing, day);
  if (!challenge?.done) {
    const isBegun = saved?.games.some(({ origin }) => dayOf(origin) === day);
    const preview = challenge?.preview;
    const invitation = preview ? `${preview.holds} · ${text.takes(preview.minutes)}` : '';
    return <GameRow listing={listing} href={href} note={isBegun ? text.begun : invitation} />;
  }

  const { disk, scoring, done } = challenge;
  const sign = outcomeOf(challenge) === 'par' ? '★' : '✓';
  return (
    <GameRow
      listing={listing}
      href={href}
      isDone
      note={`${sign} ${measureText(done.value, scoring.unit)} · ${remarksOn(challenge)}`}
    >
      <button
        type="button"
        class="round"
        aria-label={text.share(listing.title)}
        onClick={() => shareResult(listing, disk, { ...done, board: dailyBoard(day) })}
      >
        <Icon path={SHARE} />
      </button>
    </GameRow>
  );
}
