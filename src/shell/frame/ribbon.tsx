import type { VNode } from 'preact';
import type { Day } from '../../engine/days.ts';
import type { Result } from '../../engine/game.ts';
import { dailiesOf } from '../../storage/dailies.ts';
import { isBetter } from '../../storage/scores.ts';
import { dayText, resultText } from '../../ui/figures.ts';
import { CALENDAR, CUP, FLAME, Icon } from '../../ui/icon.tsx';
import { useText } from '../../ui/text.ts';
import { useStored } from '../../ui/watching.ts';
import { useDiary } from '../challenge/diary.ts';
import { challengeText } from '../challenge/text.ts';
import { shellText } from '../text.ts';
import type { OpenGame } from './open-game.ts';
import type { Visit } from './visit.ts';

const SHORT_DATE = { day: 'numeric', month: 'short' } as const;

function verdictOn({ best, value }: Result, toBeat: number): 'won' | 'level' | 'lost' {
  if (value === toBeat) return 'level';
  return isBetter(best, value, toBeat) ? 'won' : 'lost';
}

/** The strip above a challenge: what is at stake, and at the end how it went. */
export function Ribbon({ visit, game }: { visit: Visit; game: OpenGame }): VNode {
  const text = useText(challengeText);
  const { day, toBeat } = game.terms;
  const [result] = game.status.results;
  const target = toBeat === undefined ? '' : resultText(toBeat, visit.disk.unit);
  return (
    <p class="ribbon" role="status">
      {day && (
        <span>
          <Icon path={CALENDAR} />
          {target ? dayText(day, SHORT_DATE) : text.daily(dayText(day, SHORT_DATE))}
        </span>
      )}
      {toBeat !== undefined && (
        <span>
          <Icon path={CUP} />
          {result ? text.verdicts[verdictOn(result, toBeat)](target) : text.toBeat(target)}
        </span>
      )}
      {day && !target && (result ? <Streak /> : <Practice game={visit.listing.id} day={day} />)}
    </p>
  );
}

function Streak(): VNode | null {
  const text = useText(shellText);
  const streak = useDiary()?.streak;
  if (!streak) return null;
  return (
    <span>
      <Icon path={FLAME} />
      {text.streak(streak)}
    </span>
  );
}

/** Says so when this try cannot change the day's result. */
function Practice({ game, day }: { game: string; day: Day }): VNode | null {
  const text = useText(challengeText);
  const daily = useStored(dailiesOf(game))[day];
  return daily?.counts === 'first' ? <span>{text.practice}</span> : null;
}
