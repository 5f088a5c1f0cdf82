import { useText } from '../../ui/text.ts';
import { DAILY_GAMES, finishedOn, useDiary } from '../challenge/diary.ts';
import { shellText } from '../text.ts';

export function DailyNote(): string {
  const text = useText(shellText);
  const diary = useDiary();
  if (!diary?.streak) return text.dailyInvitation;
  return `${text.doneToday(finishedOn(diary.today, diary), DAILY_GAMES.length)} · ${text.streak(diary.streak)}`;
}
