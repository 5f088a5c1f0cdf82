import type { VNode } from 'preact';
import type { MenuProps } from '../../../contract/screen.ts';
import { Icon } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { StarResult } from '../../../ui/modes/stars.tsx';
import { CHAIN_FOR_STAR, timeOf } from '../rules/calendar.ts';
import type { Upgrade } from '../rules/names.ts';
import type { Status } from '../rules/status.ts';
import type { Options } from '../setup/options.ts';
import { invadersText, weekText } from '../text/index.ts';
import type { Invaders } from '../types.ts';
import { UPGRADE_ICONS } from './icons.ts';
import styles from './summary.module.css';

export function DayStars({ status: { award } }: { status: Status }): VNode | null {
  const { keepEveryLife, makeChain } = useText(weekText);
  return award ? <StarResult earned={award.stars} needs={[keepEveryLife, makeChain(CHAIN_FOR_STAR)]} /> : null;
}

export function UpgradeList({ upgrades }: { upgrades: readonly Upgrade[] }): VNode | null {
  const text = useText(weekText);
  if (upgrades.length === 0) return null;
  return (
    <ul class={styles.upgrades} aria-label={text.yourUpgrades}>
      {upgrades.map((upgrade) => (
        <li key={upgrade}>
          <Icon path={UPGRADE_ICONS[upgrade]} />
          {text.upgrades[upgrade].name}
        </li>
      ))}
    </ul>
  );
}

/** The story of the run, on the score card. */
export function Summary({ status }: MenuProps<Invaders, Options>): VNode | null {
  const text = useText(invadersText);
  const { when, practising, weekDone, days } = useText(weekText);
  const { tally, week, level, phase } = status;
  if (!tally) return null;
  const shots = tally.hits + tally.misses;
  const figures = [
    [text.accuracy, shots === 0 ? '–' : text.percent(Math.round((100 * tally.hits) / shots))],
    [text.bestChain, tally.bestChain],
    [text.motherships, tally.motherships],
  ];
  const time = timeOf(level);
  const isOneDay = week?.practice?.isOneDay;
  const finished = isOneDay ? (days[time.day] ?? '') : weekDone(time.week + 1);
  const reached = phase === 'won' ? finished : when(time);
  return (
    <div class={styles.summary}>
      {!week && <p>{text.levelNumber(level)}</p>}
      {week && <p>{week.practice ? practising(reached) : reached}</p>}
      {isOneDay && <DayStars status={status} />}
      <dl>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {week && <UpgradeList upgrades={week.upgrades} />}
    </div>
  );
}
