import type { Listing } from '../../contract/listing.ts';
import { isRealGame } from '../../contract/origin.ts';
import { withText } from '../../i18n/catalogue.ts';
import { scoresOf } from '../../storage/scores.ts';
import { useText } from '../../ui/hooks/text.ts';
import { DAILY_GAMES, finishedOn, useDailyProgress } from '../challenge/daily-progress.ts';
import { savesOf } from '../saves/save-store.ts';
import { type Best, bestOf } from '../scores/best.ts';
import { homeText } from './text/index.ts';

/** What is written on a disk's label from the player's records. */
export interface LabelNotes {
  best: Best | undefined;
  inProgress: boolean;
}

export async function labelNotesOf({ id, loadText }: Listing): Promise<LabelNotes> {
  const [tables, { games }] = await Promise.all([scoresOf(id).load(), savesOf(id).list()]);
  const best = tables.length > 0 ? bestOf(tables, (await withText(loadText())).current) : undefined;
  return { best, inProgress: games.some(({ origin }) => isRealGame(origin)) };
}

export function DailyNote(): string {
  const text = useText(homeText);
  const dailyProgress = useDailyProgress();
  if (!dailyProgress?.streak) return text.dailyInvitation;
  return `${text.doneToday(finishedOn(dailyProgress.today, dailyProgress), DAILY_GAMES.length)} · ${text.streak(dailyProgress.streak)}`;
}
