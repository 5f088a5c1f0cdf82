import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { timeOf } from '../rules/calendar.ts';
import { POINTS_PER_SECOND } from '../rules/score.ts';
import type { Status, WeekStatus } from '../rules/status.ts';
import { invadersText, weekText } from '../text/index.ts';
import styles from './screen.module.css';
import { UpgradeList } from './summary.tsx';

/** A wave's name stays for this long into the fight, so that its tip can be read. */
const TITLE_SECONDS = 2;

function WaveTitle({ level, week }: { level: number; week: WeekStatus }): VNode {
  const text = useText(weekText);
  const time = timeOf(level);
  const [name, tip] = text.waves[time.wave] ?? [];
  return (
    <>
      <small>{week.practice ? text.practising(text.when(time)) : text.when(time)}</small>
      <b>{name}</b>
      {tip && time.week === 0 && <p>{tip}</p>}
      {level === week.practice?.wave && <UpgradeList upgrades={week.upgrades} />}
    </>
  );
}

/** What is said over the field between fights. It waits for the count-in, which takes the same place. */
export function Banner({ status, isRunning }: { status: Status; isRunning: boolean }): VNode {
  const text = useText(invadersText);
  const { phase, level, secondsLeft, week } = status;
  const isNewWave = phase === 'arriving' || (phase === 'fighting' && week && week.seconds < TITLE_SECONDS);
  return (
    <div class={styles.banner} role="status">
      {isNewWave && !week && <b>{text.levelNumber(level)}</b>}
      {isNewWave && week && isRunning && <WaveTitle level={level} week={week} />}
      {phase === 'cleared' && <b>{text.cleared}</b>}
      {phase === 'cleared' && <p>{secondsLeft > 0 ? text.bonus(secondsLeft, POINTS_PER_SECOND) : text.noBonus}</p>}
    </div>
  );
}
