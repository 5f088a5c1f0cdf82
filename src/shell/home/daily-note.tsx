import { useText } from '../../ui/hooks/text.ts';
import { DAILY_GAMES, finishedOn, useDailyProgress } from '../challenge/daily-progress.ts';
import { homeText } from './text/index.ts';

export function DailyNote(): string {
  const text = useText(homeText);
  const dailyProgress = useDailyProgress();
  if (!dailyProgress?.streak) return text.dailyInvitation;
  return `${text.doneToday(finishedOn(dailyProgress.today, dailyProgress), DAILY_GAMES.length)} · ${text.streak(dailyProgress.streak)}`;
}
