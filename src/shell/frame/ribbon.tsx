import type { VNode } from 'preact';
import type { Disk, Scoring } from '../../contract/disk.ts';
import { dayOf } from '../../contract/origin.ts';
import { resultText } from '../../i18n/figures.ts';
import { isBetter, isCaveat } from '../../storage/scores.ts';
import { CALENDAR, CUP, FLAME, Icon } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { useDailyProgress } from '../challenge/daily-progress.ts';
import { scoringOf } from '../challenge/link.ts';
import { markName } from '../challenge/marks.ts';
import { homeText } from '../home/text/index.ts';
import { challengeText } from '../text/index.ts';
import styles from './frame.module.css';
import type { FrameController } from './frame-controller.ts';
import { isPractice, type OpenGame, shortDate } from './open-game.ts';
import { sharedBoardOf } from './result-recorder.ts';

interface Contender {
  value: number;
  marks: string[];
  /** It comes from another try than the one on screen. */
  isEarlier: boolean;
}

export function hasRibbon(game: OpenGame): boolean {
  return game.origin.kind === 'daily' || game.origin.toBeat !== undefined || isPractice(game);
}

function verdictOn(value: number, toBeat: number, { best }: Scoring): 'won' | 'level' | 'lost' {
  if (value === toBeat) return 'level';
  return isBetter(best, value, toBeat) ? 'won' : 'lost';
}

/** The result that is set against a friend's. While a try that can still count is under way there is none. */
function contender(game: OpenGame): Contender | undefined {
  const { standing } = game;
  const isUnderWay = game.status.begun && !game.isRecorded && !isPractice(game);
  if (isUnderWay || !standing || standing.value === null) return undefined;
  return { value: standing.value, marks: standing.marks, isEarlier: standing.id !== game.id };
}

function challengeLine(toBeat: number, mine: Contender | undefined, disk: Disk, scoring: Scoring): string {
  const text = challengeText.current;
  const shown = (value: number): string => resultText(value, scoring.unit);
  if (!mine) return text.toBeat(shown(toBeat));
  const verdict = verdictOn(mine.value, toBeat, scoring);
  const caveat = mine.marks.find(isCaveat);
  if (verdict === 'won' && caveat) return text.betterBut(shown(toBeat), markName(caveat, disk));
  if (mine.isEarlier) return text.earlierVerdicts[verdict](shown(mine.value), shown(toBeat));
  return text.verdicts[verdict](shown(toBeat));
}

/** The strip above a daily, a challenge or a practice game: what is at stake, and how it went. */
export function Ribbon({ controller: { disk }, game }: { controller: FrameController; game: OpenGame }): VNode {
  const text = useText(challengeText);
  const { toBeat } = game.origin;
  const day = dayOf(game.origin);
  const mine = contender(game);
  const scoring = scoringOf(disk, sharedBoardOf(game));
  const remarks = [
    ...(isPractice(game) ? [text.practice] : []),
    ...(mine?.isEarlier && toBeat === undefined ? [text.yours(resultText(mine.value, scoring.unit))] : []),
  ];
  return (
    <p class={styles.ribbon} role="status">
      {day && (toBeat === undefined || !mine) && (
        <span>
          <Icon path={CALENDAR} />
          {toBeat === undefined ? text.daily(shortDate(day)) : shortDate(day)}
        </span>
      )}
      {toBeat !== undefined && (
        <span>
          <Icon path={CUP} />
          {challengeLine(toBeat, mine, disk, scoring)}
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
