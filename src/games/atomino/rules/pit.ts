import { type Chance, pick, shuffled } from '../../../engine/chance.ts';
import { at, mix, range } from '../../../engine/numbers.ts';
import { type Board, openSides, openSquares, type Piece, VALENCES } from './board.ts';
import { levelAt } from './levels.ts';
import type { Play } from './play.ts';
import { FIRST_DROP_SECONDS, LAST_DROP_SECONDS, ODDS, RAMP_SECONDS, TICKS_PER_SECOND, ZEN_PIT_SIZE } from './tuning.ts';

const URN = ODDS.flatMap(([piece, odds]) => range(odds).map(() => piece));

/** One atom for each square of the shape, with a hand for each neighbour there. They fit in any order. */
function patternDeal(board: Board, chance: Chance): Piece[] {
  const valences = openSquares(board).map((square) => at(VALENCES, openSides(board, square) - 1));
  return shuffled(chance, valences);
}

export function currentPiece(play: Pick<Play, 'pit'>): Piece {
  return at(play.pit, 0);
}

export function dropAtom(play: Play): void {
  if (play.deal.length === 0 && play.stage?.task.kind === 'pattern') play.deal = patternDeal(play.board, play.chance);
  play.pit.push(play.deal.shift() ?? pick(play.chance, URN));
  play.ticksSinceDrop = 0;
}

/** The pit is never empty, so a fast player never waits. */
export function restockPit(play: Play): void {
  const least = play.mode === 'zen' ? ZEN_PIT_SIZE : 1;
  while (play.pit.length < least) dropAtom(play);
}

function endlessDropSeconds(ticks: number): number {
  return mix(FIRST_DROP_SECONDS, LAST_DROP_SECONDS, Math.min(1, ticks / TICKS_PER_SECOND / RAMP_SECONDS));
}

export function ticksPerDrop({ stage, ticks }: Play): number {
  const seconds = stage ? levelAt(stage.level).seconds : endlessDropSeconds(ticks);
  return Math.round(seconds * TICKS_PER_SECOND);
}
