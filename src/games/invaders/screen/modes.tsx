import type { VNode } from 'preact';
import type { MenuProps } from '../../../contract/screen.ts';
import { earnedOn, starsOf } from '../../../storage/stars.ts';
import { MenuItem } from '../../../ui/controls/buttons.tsx';
import { CALENDAR, RIGHT, SIGHTS } from '../../../ui/controls/icon.tsx';
import { useStored } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { BoardChooser, ModeButton, ModeList } from '../../../ui/modes/mode-list.tsx';
import { CHAIN_FOR_STAR, DAYS, timeOf, WAVES_A_DAY } from '../rules/calendar.ts';
import type { Options } from '../setup/options.ts';
import { invadersText, weekText } from '../text/index.ts';
import type { Invaders } from '../types.ts';

type Props = MenuProps<Invaders, Options>;

export function Modes({ status, play }: Props): VNode {
  const { classic, aboutClassic } = useText(invadersText);
  const text = useText(weekText);
  const earned = useStored(starsOf('invaders'));
  const isReached = (board: number): boolean =>
    board === 1 || [board - 1, board].some((day) => earnedOn(earned, 'day', day));
  return (
    <>
      <ModeList>
        <ModeButton icon={CALENDAR} name={text.title} about={text.about} play={play} choice={{ mode: 'week' }} />
        <ModeButton icon={SIGHTS} name={classic} about={aboutClassic} play={play} choice={{ mode: 'main' }} />
      </ModeList>
      <BoardChooser
        game="invaders"
        mode="day"
        title={text.practiseADay}
        chapters={[{ about: text.aboutStars(CHAIN_FOR_STAR), boards: DAYS }]}
        current={status.week?.practice?.isOneDay ? timeOf(status.level).day + 1 : undefined}
        describe={(board) => ({ name: text.days[board - 1] ?? '', about: text.waves[board * WAVES_A_DAY - 1]?.[0] })}
        isLocked={(board) => !isReached(board)}
        onChoose={(board) => play.start({ mode: 'day', board })}
      />
    </>
  );
}

/** A day that has been practised leads on to the next. */
export function MenuItems({ status: { week, phase, level }, play }: Props): VNode | null {
  const { nextDay } = useText(weekText);
  const board = timeOf(level).day + 2;
  if (phase !== 'won' || !week?.practice?.isOneDay || board > DAYS) return null;
  return <MenuItem icon={RIGHT} name={nextDay} onClick={() => play.start({ mode: 'day', board })} />;
}
