import type { DailyPreview, Starts } from '../../../contract/disk.ts';
import type { Origin } from '../../../contract/origin.ts';
import type { Choice } from '../../../contract/screen.ts';
import { phrase } from '../../../i18n/catalogue.ts';
import { type Day, weekdayOf } from '../../../lib/days.ts';
import { BadLink, type Link, randomSeed } from '../../../links/link.ts';
import { DAYS, firstLevelOf, timeOf, WAVES_A_WEEK } from '../rules/calendar.ts';
import type { Setup } from '../rules/start.ts';
import type { Practice } from '../rules/state.ts';
import type { Status } from '../rules/status.ts';
import { invadersText } from '../text/index.ts';
import type { Invaders } from '../types.ts';
import type { Options } from './options.ts';

const PARAMETERS = ['seed', 'bunkers', 'mode', 'wave', 'day'];
const SATURDAY = 5;
/** A little under what a practised bot scores. It does better without bunkers, which stop its shots too. */
const DAILY = { minutes: 4, parWithBunkers: 5000, parWithout: 7000 };

function needsNewGame(options: Options, before: Options, status: Status, origin: Origin): boolean {
  return options.withBunkers !== before.withBunkers && !status.begun && origin.kind === 'own' && !status.week?.practice;
}

/** The weekend has no bunkers. */
export function daily(day: Day): Setup {
  return { seed: `daily-${day}`, withBunkers: weekdayOf(day) < SATURDAY };
}

function previewDaily(day: Day): DailyPreview {
  const { withBunkers } = daily(day);
  const { saved, classic } = invadersText.current;
  const par = withBunkers ? DAILY.parWithBunkers : DAILY.parWithout;
  return { holds: saved.name(classic, withBunkers), minutes: DAILY.minutes, par };
}

function anySeed({ withBunkers }: Options): Setup {
  return { seed: randomSeed(), withBunkers };
}

/** Monday is board 1. */
function dayAlone(board: number): Practice {
  return { wave: firstLevelOf(board - 1), isOneDay: true };
}

/** New game is another of the kind on screen. */
function choose(options: Options, occasion: Status | 'options' | 'arrival'): Choice<Invaders> {
  if (typeof occasion === 'string') return { mode: options.mode };
  const { week, level } = occasion;
  if (week?.practice?.isOneDay) return { mode: 'day', board: timeOf(level).day + 1 };
  return { mode: week ? 'week' : 'main' };
}

function practiceIn(link: Link): Practice | null {
  const wave = link.whole('wave', 1, WAVES_A_WEEK);
  const day = link.whole('day', 1, DAYS);
  if (wave && day)
    throw BadLink.mustBe(
      'wave',
      phrase(invadersText, (text) => text.notWithDay),
    );
  if (day) return dayAlone(day);
  return wave ? { wave, isOneDay: false } : null;
}

function fromLink(link: Link): { setup: Invaders['setup'] } {
  const mode = link.oneOf('mode', ['week', 'classic']);
  const setup = { seed: link.seed() ?? randomSeed(), withBunkers: link.onOff('bunkers') ?? true };
  const practice = practiceIn(link);
  return { setup: mode === 'week' ? { ...setup, mode, practice } : setup };
}

export const starts: Starts<Invaders, Options> = {
  modes: {
    week: { setup: (options) => ({ ...anySeed(options), mode: 'week', practice: null }) },
    main: { setup: anySeed },
    day: {
      boards: DAYS,
      setup: (options, board) => ({ ...anySeed(options), mode: 'week', practice: dayAlone(board) }),
    },
  },
  choose,
  needsNewGame,
  previewDaily,
  parameters: PARAMETERS,
  fromLink,
};
