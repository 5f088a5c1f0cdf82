import { type Chance, pick, shuffled } from '../../../lib/chance.ts';
import { at, mix, range } from '../../../lib/numbers.ts';
import { type Board, openSides, openSquares, type Piece, VALENCES } from './board.ts';
import { levelAt } from './levels.ts';
import { isPuzzle, type Position } from './position.ts';
import { FIRST_DROP_SECONDS, LAST_DROP_SECONDS, ODDS, RAMP_SECONDS, TICKS_PER_SECOND, ZEN_PIT_SIZE } from './tuning.ts';

const URN = ODDS.flatMap(([piece, odds]) => range(odds).map(() => piece));

/** One atom for each square of the shape, with a hand for each neighbour there. They fit in any order. */
function patternDeal(board: Board, chance: Chance): Piece[] {
  const valences = openSquares(board).map((square) => at(VALENCES, openSides(board, square) - 1));
  return shuffled(chance, valences);
}

export function currentPiece(position: Pick<Position, 'pit'>): Piece {
  return at(position.pit, 0);
}

export function dropAtom(position: Position): void {
  if (position.deal.length === 0 && position.stage?.task.kind === 'pattern') {
    position.deal = patternDeal(position.board, position.chance);
  }
  position.pit.push(position.deal.shift() ?? pick(position.chance, URN));
  position.ticksSinceDrop = 0;
}

/** A fast player never waits for an atom. A puzzle has only those that it began with. */
export function restockPit(position: Position): void {
  if (isPuzzle(position.mode)) return;
  const least = position.mode === 'zen' ? ZEN_PIT_SIZE : 1;
  while (position.pit.length < least) dropAtom(position);
}

function endlessDropSeconds(ticks: number): number {
  return mix(FIRST_DROP_SECONDS, LAST_DROP_SECONDS, Math.min(1, ticks / TICKS_PER_SECOND / RAMP_SECONDS));
}

export function ticksPerDrop({ stage, ticks }: Position): number {
  const seconds = stage ? levelAt(stage.level).seconds : endlessDropSeconds(ticks);
  return Math.round(seconds * TICKS_PER_SECOND);
}
