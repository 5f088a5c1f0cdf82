import { useText } from '../../i18n/language.ts';
import { DAILY_GAMES, finishedOn, useDailyProgress } from '../challenge/daily-progress.ts';
import { shellText } from '../text.ts';

export function DailyNote(): string {
  const text = useText(shellText);
  const dailyProgress = useDailyProgress();
  if (!dailyProgress?.streak) return text.dailyInvitation;
  return `${text.doneToday(finishedOn(dailyProgress.today, dailyProgress), DAILY_GAMES.length)} · ${text.streak(dailyProgress.streak)}`;
}
