import type { Disk, Scoring } from '../../contract/disk.ts';
import type { Result } from '../../contract/game.ts';
import { dayOf, isRealGame } from '../../contract/origin.ts';
import { dailiesOf, withDaily } from '../../storage/dailies.ts';
import { askToPersist } from '../../storage/persistence.ts';
import { preferences } from '../../storage/preferences.ts';
import { resultsOf, withPastResults } from '../../storage/results.ts';
import { type Outcome, scoresOf, withOutcomes } from '../../storage/scores.ts';
import { type StandingResult, standingOn, withTry } from '../../storage/standings.ts';
import { starsOf, withEarned } from '../../storage/stars.ts';
import type { StoredRecord } from '../../storage/stored-record.ts';
import { dailyBoard, scoringOf, withToBeat } from '../challenge/link.ts';
import { marksOf } from '../challenge/marks.ts';
import { isPractice, type OpenGame } from './open-game.ts';

type Played = Omit<OpenGame, 'openCount' | 'standing' | 'isRecorded'>;

/** The link that a result is shared by. A daily goes by its date. */
export function sharedBoardOf({ origin, board }: Pick<OpenGame, 'origin' | 'board'>): string | undefined {
  return origin.kind === 'daily' ? dailyBoard(origin.day) : board;
}

export function outcomeOf(game: Played, result: Result, name = ''): Outcome {
  const marks = [...result.marks, ...marksOf(game)];
  return { ...result, id: game.id, name, time: Date.now(), marks, board: sharedBoardOf(game) };
}

/** Enters one disk's results where they count: in the tables, the statistics, the calendar, and against a friend. */
export class ResultRecorder {
  private readonly name: string;
  private readonly disk: Disk;
  private lastAward = '';

  constructor(name: string, disk: Disk) {
    this.name = name;
    this.disk = disk;
  }

  async standingOf(game: Played): Promise<StandingResult | undefined> {
    const [own, daily] = await Promise.all([this.recordOf(game)?.load(), this.dailyOf(game)]);
    if (this.isPuzzle) return own ?? daily ?? (await this.pastResultOn(game));
    return own && daily ? withTry(own, daily) : (own ?? daily);
  }

  /** It hears every status, and an award stays in the status for a while. */
  noteAward({ id, status: { award } }: Played): void {
    const thisAward = JSON.stringify([id, award]);
    if (!award || thisAward === this.lastAward) return;
    this.lastAward = thisAward;
    const earned = { ...award, time: Date.now() };
    starsOf(this.name).update((known) => withEarned(known, earned));
    askToPersist();
  }

  /** Entering a game twice does no harm. Returns the result that then stands. */
  async record(game: Played): Promise<StandingResult | undefined> {
    const { name } = this;
    // A high score is signed, as in an arcade. A puzzle's result or a time takes no name unasked.
    const player = this.scoringIn(game).best === 'highest' ? preferences.value.name : '';
    const outcomes = game.status.ending?.results.map((result) => outcomeOf(game, result, player)) ?? [];
    const [first] = outcomes;
    // The save is let go after this, so its stars must be written by then.
    if (game.status.award) await starsOf(name).load();
    if (!first || !isRealGame(game.origin)) return undefined;

    const { id, value, time, marks } = first;
    const tried = { id, value, time, marks, counts: this.countsIn(game) };
    const standing = withTry((await this.standingOf(game)) ?? null, tried);
    const counts = !isPractice({ id, standing });
    await Promise.all([
      this.recordOf(game)?.update((known) => withTry(known, standing)),
      counts && scoresOf(name).update((tables) => withOutcomes(tables, outcomes)),
      counts && resultsOf(name).update((known) => withPastResults(known, outcomes)),
      this.recordDaily(game, { ...(this.isPuzzle ? standing : tried), time }),
    ]);
    askToPersist();
    return standing;
  }

  private get isPuzzle(): boolean {
    return this.disk.scoring.stands === 'first';
  }

  private scoringIn(game: Played): Scoring {
    return scoringOf(this.disk, sharedBoardOf(game));
  }

  private countsIn(game: Played): StandingResult['counts'] {
    return this.isPuzzle ? 'first' : this.scoringIn(game).best;
  }

  /** A puzzle is remembered by its board, however that was reached. Any other game only as a challenge. */
  private recordOf(game: Played): StoredRecord<StandingResult | null> | undefined {
    const { toBeat } = game.origin;
    const shared = sharedBoardOf(game);
    if (!game.board || !shared) return undefined;
    if (this.isPuzzle) return standingOn(this.name, game.board);
    return toBeat === undefined ? undefined : standingOn(this.name, withToBeat(shared, toBeat));
  }

  private async dailyOf(game: Played): Promise<StandingResult | undefined> {
    const day = dayOf(game.origin);
    const daily = day && (await dailiesOf(this.name).load())[day];
    return daily
      ? { id: '', value: daily.value, time: daily.time, marks: daily.marks, counts: this.countsIn(game) }
      : undefined;
  }

  /** The first release kept no standing results, but its statistics name their boards. */
  private async pastResultOn({ board }: Played): Promise<StandingResult | undefined> {
    if (!board) return undefined;
    const [results, tables] = await Promise.all([resultsOf(this.name).load(), scoresOf(this.name).load()]);
    const unitOf = (name: string): string | undefined => tables.find(({ table }) => table === name)?.unit;
    const past = results.find((result) => result.board === board && unitOf(result.table) === this.disk.scoring.unit);
    return past && { id: past.id, value: past.value, time: past.time, marks: past.marks, counts: 'first' };
  }

  private async recordDaily({ origin }: Played, { value, time, marks }: StandingResult): Promise<void> {
    const day = dayOf(origin);
    // Against the clock, a game that has scored nothing keeps no streak.
    if (!day || value === null || (value === 0 && !this.isPuzzle)) return;
    const counts = this.isPuzzle ? 'first' : 'highest';
    await dailiesOf(this.name).update((dailies) => withDaily(dailies, day, { value, time, marks }, counts));
  }
}
