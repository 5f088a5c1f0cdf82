import type { VNode } from 'preact';
import type { Listing } from '../../contract/listing.ts';
import { isRealGame } from '../../contract/origin.ts';
import { withText } from '../../i18n/catalogue.ts';
import { MOST_STARS } from '../../lib/stars.ts';
import { scoresOf } from '../../storage/scores.ts';
import { countStars, starsOf } from '../../storage/stars.ts';
import { useText } from '../../ui/hooks/text.ts';
import { DAILY_GAMES, finishedOn, useDailyProgress } from '../challenge/daily-progress.ts';
import { savesOf } from '../saves/save-store.ts';
import { type Best, bestOf } from '../scores/best.ts';
import styles from './notes.module.css';
import { homeText } from './text/index.ts';

/** A disk's shutter turns to a finer metal as its share of stars grows. */
const METALS = [
  { from: 1, colour: '#5fd0e6' },
  { from: 0.5, colour: '#e0a800' },
  { from: 0.15, colour: '#b8642c' },
];

/** What is written on a disk's label from the player's records. */
export interface LabelNotes {
  best: Best | undefined;
  inProgress: boolean;
  stars: VNode | null;
  shutter: string | undefined;
}

export async function labelNotesOf({ id, boards = 0, loadText }: Listing): Promise<LabelNotes> {
  const [tables, { games }, awards] = await Promise.all([scoresOf(id).load(), savesOf(id).list(), starsOf(id).load()]);
  const best = tables.length > 0 ? bestOf(tables, (await withText(loadText())).current) : undefined;
  const earned = countStars(awards);
  const most = boards * MOST_STARS;
  return {
    best,
    inProgress: games.some(({ origin }) => isRealGame(origin)),
    stars: earned > 0 ? <StarSticker earned={earned} most={most} /> : null,
    shutter: METALS.find(({ from }) => earned / most >= from)?.colour,
  };
}

function StarSticker({ earned, most }: { earned: number; most: number }): VNode {
  const text = useText(homeText);
  return (
    <span
      class={styles.stars}
      style={{ '--share': `${(100 * earned) / most}%` }}
      role="img"
      aria-label={text.stars(earned, most)}
    >
      {`★ ${earned}/${most}`}
    </span>
  );
}

export function DailyNote(): string {
  const text = useText(homeText);
  const dailyProgress = useDailyProgress();
  if (!dailyProgress?.streak) return text.dailyInvitation;
  return `${text.doneToday(finishedOn(dailyProgress.today, dailyProgress), DAILY_GAMES.length)} · ${text.streak(dailyProgress.streak)}`;
}
