import type { Square } from './board.ts';
import type { Decision, Position } from './tally.ts';
import type { Deduction } from './techniques.ts';

/** The first move that has to be taken back. Moves are counted from 0. */
export interface WrongMove {
  kind: 'wrongMove';
  move: number;
  /**
   * `lost`: it is proved that this very move lost the game. `offClues`: it goes against the clues.
   * `hopeless`: the game is lost by now, perhaps by a later move. `doubtful`: no way on was found, and no proof.
   */
  verdict: 'lost' | 'offClues' | 'hopeless' | 'doubtful';
  /** A few squares that could not all match once it was made. Empty where it would take more. */
  proof: Square[];
  /** The move that lost the game, if that came later than the first against the clues. */
  lostBy?: number;
}

export type Finding =
  | ({ kind: 'deduced' } & Deduction)
  /** No technique applies, but a winning order goes on with this move. */
  | { kind: 'searched'; square: Square; emptyNeighbours: number }
  | WrongMove
  | { kind: 'wrongMark'; square: Square; isProved: boolean }
  | { kind: 'playOut' }
  | { kind: 'noOrder'; isProved: boolean };

/** What a search has found out about a position. */
export interface Advice {
  position: Position;
  /** A complete winning order that keeps as many of the moves and marks as could be kept. */
  order: Square[] | null;
  finding: Finding;
}

/** Each tap on Hint tells more of one finding. */
export interface Hint {
  finding: Finding;
  shown: 'where' | 'why' | 'move';
}

export function isProvedFault(finding: Finding): boolean {
  if (finding.kind === 'wrongMove') return finding.verdict !== 'doubtful';
  return finding.kind === 'wrongMark' && finding.isProved;
}

/** What the last tap of a hint asks for. Setting a marked square aside again rubs the mark out. */
export function decisionOf(finding: Finding): Decision | null {
  switch (finding.kind) {
    case 'deduced':
      return { square: finding.square, action: finding.action };
    case 'searched':
      return { square: finding.square, action: 'play' };
    case 'wrongMark':
      return { square: finding.square, action: 'aside' };
    default:
      return null;
  }
}
