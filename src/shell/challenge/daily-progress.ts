import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Listing } from '../../contract/listing.ts';
import { GAMES } from '../../games/index.ts';
import { combineStops, withListeners } from '../../input/listen.ts';
import { type Day, localDay } from '../../lib/days.ts';
import { type Dailies, dailiesOf } from '../../storage/dailies.ts';
import { currentStreak, dayToRescue, keptDays } from './streak.ts';

const MINUTE_MS = 60_000;

export const DAILY_GAMES = GAMES.filter(({ daily }) => daily);

/** What the player has done of the daily challenges, as of now. */
export interface DailyProgress {
  today: Day;
  /** The time, to the minute. */
  now: number;
  /** In the order of `DAILY_GAMES`. */
  everyGame: Dailies[];
  /** False if some of the records could not be read. */
  isWhole: boolean;
  kept: ReadonlySet<Day>;
  streak: number;
  toRescue: Day | undefined;
}

/** The time, on each minute. One long timer until midnight would miss a change of clock or zone. */
function useMinutes(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function look(): void {
      const time = Date.now();
      setNow(time);
      clearTimeout(timer);
      timer = setTimeout(look, MINUTE_MS - (time % MINUTE_MS));
    }

    look();
    const stop = withListeners((options) => document.addEventListener('visibilitychange', look, options));
    return combineStops(stop, () => clearTimeout(timer));
  }, []);
  return now;
}

function useDailies(): Dailies[] | undefined {
  const [everyGame, setEveryGame] = useState<Dailies[]>();
  useEffect(() => {
    const records = DAILY_GAMES.map(({ id }) => dailiesOf(id));
    function show(): void {
      if (records.every(({ status }) => status.value !== 'waiting')) setEveryGame(records.map(({ value }) => value));
    }

    Promise.all(records.map((record) => record.load())).then(show);
    return combineStops(...records.flatMap((record) => [record.watch(show), record.status.watch(show)]));
  }, []);
  return everyGame;
}

/** Undefined until the records have been read. */
export function useDailyProgress(): DailyProgress | undefined {
  const now = useMinutes();
  const everyGame = useDailies();
  return useMemo(() => {
    if (!everyGame) return undefined;
    const today = localDay(now);
    const kept = keptDays(everyGame);
    const isWhole = DAILY_GAMES.every(({ id }) => dailiesOf(id).status.value !== 'failed');
    return {
      today,
      now,
      everyGame,
      isWhole,
      kept,
      streak: currentStreak(kept, now),
      toRescue: dayToRescue(kept, today, now),
    };
  }, [everyGame, now]);
}

export function finishedOn(day: Day, { everyGame }: DailyProgress): number {
  return everyGame.filter((dailies) => day in dailies).length;
}

export function unfinishedOn(day: Day, { everyGame }: Pick<DailyProgress, 'everyGame'>): Listing[] {
  return DAILY_GAMES.filter((_, index) => !everyGame[index]?.[day]);
}

/** A day on which every game was finished has a stamp in the calendar. */
export function isStamped(day: Day, dailyProgress: DailyProgress): boolean {
  return finishedOn(day, dailyProgress) === DAILY_GAMES.length;
}

/** The first game after this one, round the box, that is unfinished on that day. */
export function nextDaily(
  game: string,
  day: Day,
  dailyProgress: Pick<DailyProgress, 'everyGame'>,
): Listing | undefined {
  const place = DAILY_GAMES.findIndex(({ id }) => id === game);
  const unfinished = unfinishedOn(day, dailyProgress).filter(({ id }) => id !== game);
  return unfinished.find((listing) => DAILY_GAMES.indexOf(listing) > place) ?? unfinished[0];
}
