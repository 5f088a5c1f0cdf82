// What each tap of a hint says.
import { sentences } from '../../../i18n/figures.ts';
import { at } from '../../../lib/numbers.ts';
import { EMPTY, finalValue, gridAfter, hasClue, type Puzzle, placeOf, type Square } from '../rules/board.ts';
import type { Hint, WrongMove } from '../rules/hint.ts';
import { spotlightOf } from '../rules/spotlight.ts';
import type { Status } from '../rules/status.ts';
import type { Deduction } from '../rules/techniques.ts';
import type { Text } from '../text/index.ts';

export function hintWords(status: Status, { finding, shown }: Hint, text: Text): string {
  const { hints } = text;
  if (finding.kind === 'playOut') return text.news.playOut;
  if (finding.kind === 'noOrder') return finding.isProved ? hints.hopeless : hints.noWayFound;
  if (finding.kind === 'wrongMove') return wrongMoveWords(status, finding, shown, text);

  const place = placeOf(status.puzzle, finding.square);
  switch (finding.kind) {
    case 'deduced':
      return { where: hints.look(place), why: reasonFor(finding, status, text), move: hints[finding.action](place) }[
        shown
      ];
    case 'searched':
      return {
        where: sentences(hints.noTechnique, hints.look(place)),
        why: sentences(hints.noTechnique, hints.searched),
        move: hints.playSearched(place, finding.emptyNeighbours),
      }[shown];
    case 'wrongMark':
      return {
        where: hints.checkMark(place),
        why: finding.isProved ? hints.wrongMark : hints.doubtfulMark,
        move: hints.rubOut(place),
      }[shown];
  }
}

function reasonFor({ technique, square, action, refutation }: Deduction, status: Status, { reasons }: Text): string {
  const { puzzle, grid, needs } = status;
  switch (technique) {
    case 'nowOrNever':
      // Where no needs are on show, nothing is set aside and there are no clues.
      return reasons.nowOrNever(needs[square] ?? finalValue(puzzle, grid, square) - 1);
    case 'saveForLast':
      return hasClue(puzzle, square) ? reasons.saveClueForLast : reasons.saveForLast;
    case 'whatIf':
      return reasons.whatIf(action === 'aside', refutation?.chain.length ?? 0);
    default:
      return reasons[technique];
  }
}

function wrongMoveWords(
  { puzzle, moves, flagged }: Status,
  fault: WrongMove,
  shown: Hint['shown'],
  text: Text,
): string {
  const { hints } = text;
  const { move, verdict, proof, lostBy } = fault;
  const back = hints.back(moves.length - move);
  if (verdict === 'hopeless') return sentences(hints.hopeless, back);
  if (verdict === 'doubtful') return sentences(hints.noWayFound, back);

  const headline = verdict === 'lost' ? hints.lost(move + 1) : hints.offClues(move + 1);
  if (flagged.length > 0) return sentences(text.news.differ(flagged.length), headline);
  if (shown === 'where') return sentences(headline, hints.playedAt(placeOf(puzzle, at(moves, move))));
  if (shown === 'move') return sentences(headline, back);
  if (verdict === 'offClues')
    return sentences(headline, lostBy === undefined ? hints.unguided : hints.lostLater(lostBy + 1));
  const [only] = proof;
  if (only === undefined) return sentences(headline, hints.noShortProof);
  const then = gridAfter(puzzle, moves.slice(0, move + 1));
  return sentences(headline, proof.length === 1 ? spoiltWords(puzzle, then, only, text) : hints.clash);
}

export function spoiltWords(puzzle: Puzzle, grid: number[], square: Square, { news }: Text): string {
  const place = placeOf(puzzle, square);
  return grid[square] === EMPTY ? news.leftShort(place) : news.endsWrong(place, finalValue(puzzle, grid, square));
}

/** For a screen reader: the squares that a reason or a guide only points to. */
export function spotlightWords(status: Status, { news, hints }: Text): string {
  const { puzzle, hint } = status;
  const { framed, chain = [], crossed = [] } = spotlightOf(status) ?? {};
  if (framed === undefined || (hint && hint.shown !== 'why')) return '';
  return sentences(
    news.framed(placeOf(puzzle, framed)),
    ...chain.map(({ square, action }, step) => hints.named(String(step + 1), hints[action](placeOf(puzzle, square)))),
    ...crossed.map((square) => news.crossed(placeOf(puzzle, square))),
  );
}
