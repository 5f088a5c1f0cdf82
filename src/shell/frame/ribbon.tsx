import type { VNode } from 'preact';
import type { Scoring } from '../../contract/disk.ts';
import { dayOf } from '../../contract/origin.ts';
import { resultText } from '../../i18n/figures.ts';
import { isBetter } from '../../storage/scores.ts';
import { CALENDAR, CUP, FLAME, Icon } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { useDailyProgress } from '../challenge/daily-progress.ts';
import { homeText } from '../home/text/index.ts';
import { challengeText } from '../text/index.ts';
import styles from './frame.module.css';
import type { FrameController } from './frame-controller.ts';
import { isPractice, type OpenGame, shortDate } from './open-game.ts';

export function hasRibbon(game: OpenGame): boolean {
  return game.origin.kind === 'daily' || game.origin.toBeat !== undefined || isPractice(game);
}

function verdictOn(value: number, toBeat: number, { best }: Scoring): 'won' | 'level' | 'lost' {
  if (value === toBeat) return 'level';
  return isBetter(best, value, toBeat) ? 'won' : 'lost';
}

/** The result that is set against a friend's. While a try that can still count is under way there is none. */
function contender(game: OpenGame): number | undefined {
  const isUnderWay = game.status.begun && !game.isRecorded && !isPractice(game);
  return isUnderWay ? undefined : (game.standing?.value ?? undefined);
}

/** The strip above a daily, a challenge or a practice game: what is at stake, and how it went. */
export function Ribbon({ controller, game }: { controller: FrameController; game: OpenGame }): VNode {
  const text = useText(challengeText);
  const { scoring } = controller.disk;
  const { toBeat } = game.origin;
  const day = dayOf(game.origin);
  const shown = (value: number): string => resultText(value, scoring.unit);
  const mine = contender(game);
  const isEarlier = mine !== undefined && game.standing?.id !== game.id;
  const remarks = [...(isPractice(game) ? [text.practice] : []), ...(isEarlier ? [text.yours(shown(mine))] : [])];
  return (
    <p class={styles.ribbon} role="status">
      {day && (toBeat === undefined || remarks.length === 0) && (
        <span>
          <Icon path={CALENDAR} />
          {toBeat === undefined ? text.daily(shortDate(day)) : shortDate(day)}
        </span>
      )}
      {toBeat !== undefined && (
        <span>
          <Icon path={CUP} />
          {(mine === undefined ? text.toBeat : text.verdicts[verdictOn(mine, toBeat, scoring)])(shown(toBeat))}
        </span>
      )}
      {remarks.length > 0 && <span>{remarks.join(' · ')}</span>}
      {day && toBeat === undefined && remarks.length === 0 && game.isRecorded && <Streak />}
    </p>
  );
}

function Streak(): VNode | null {
  const text = useText(homeText);
  const streak = useDailyProgress()?.streak;
  if (!streak) return null;
  return (
    <span>
      <Icon path={FLAME} />
      {text.streak(streak)}
    </span>
  );
}
