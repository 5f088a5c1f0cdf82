import fc from 'fast-check';
import { EMPTY, finalValue, gridAfter, neighboursOf, squaresOf } from '../../../src/games/wbrain/rules/board.ts';
import { decisionOf } from '../../../src/games/wbrain/rules/hint.ts';
import { apply } from '../../../src/games/wbrain/rules/play.ts';
import { start } from '../../../src/games/wbrain/rules/start.ts';
import { isSolved, positionOf, techniquesOf } from '../../../src/games/wbrain/rules/state.ts';
import { advise } from '../../../src/games/wbrain/solver/advise.ts';
import { pick, seededChance } from '../../../src/lib/chance.ts';

export const digits = (text) => [...text].map(Number);

export const SMALL = { rows: 2, cols: 4, level: 0, goal: digits('31331421') };
export const SMALL_ORDER = [0, 5, 4, 3, 2, 6, 1, 7];

export const boards = fc
  .record({
    rows: fc.integer({ min: 2, max: 10 }),
    cols: fc.integer({ min: 2, max: 10 }),
    level: fc.integer({ min: 0, max: 3 }),
  })
  .filter(({ rows, cols }) => rows * cols >= 8);

export const smallGame = () => start({ kind: 'given', puzzle: SMALL, order: SMALL_ORDER });

/** Applies inputs, where a number plays that square, and returns the kinds of the cues. */
export function send(state, ...inputs) {
  const cues = [];
  for (const input of inputs) {
    apply(state, typeof input === 'number' ? { kind: 'play', square: input } : input, (cue) => cues.push(cue.kind));
  }
  return cues;
}

/** Up to `count` random moves that Warn me would let pass as played. */
export function plausibleMoves(puzzle, count, seed) {
  const chance = seededChance(seed);
  const moves = [];
  while (moves.length < count) {
    const grid = gridAfter(puzzle, moves);
    const fitting = squaresOf(puzzle).filter(
      (square) => grid[square] === EMPTY && finalValue(puzzle, grid, square) === puzzle.goal[square],
    );
    if (fitting.length === 0) break;
    moves.push(pick(chance, fitting));
  }
  return moves;
}

export const adviceFor = (state) =>
  advise({ position: positionOf(state), orders: state.orders, techniques: techniquesOf(state) });

/** The first tap of a hint. */
export function ask(state) {
  send(state, { kind: 'advise', advice: adviceFor(state) });
  return state.hint.finding;
}

/** Does as each hint says until the game is won, and returns what they found. */
export function followHints(state) {
  const findings = [];
  while (!isSolved(state)) {
    if (findings.length > 3 * state.puzzle.goal.length) throw new Error('The hints go round in circles.');
    const finding = ask(state);
    const decision = decisionOf(finding);
    findings.push(finding);
    if (decision) send(state, { kind: decision.action, square: decision.square });
    else send(state, { kind: finding.kind === 'wrongMove' ? 'takeBack' : 'playOut' });
  }
  return findings;
}

export const aside = (square) => ({ kind: 'aside', square });

/**
 * By trying every order of the open squares: can those in `bound` all get their goal and their clue?
 * `allows` may add a demand on how many open neighbours a square has as it is played.
 */
export function canFinish({ puzzle, moves, aside }, bound = squaresOf(puzzle), allows = (_square, _open) => true) {
  const neighbours = squaresOf(puzzle).map((square) => neighboursOf(puzzle, square));
  const open = squaresOf(puzzle).filter((square) => !moves.includes(square) && !aside.includes(square));
  const isRight = (square, later) =>
    !bound.includes(square) || (1 + (later % 4) === puzzle.goal[square] && (puzzle.clues?.[square] ?? later) === later);
  const countIn = (squares, square) => neighbours[square].filter((other) => squares.includes(other)).length;
  const deadEnds = new Set();
  function goesOn(left) {
    if (left.length === 0) return true;
    if (deadEnds.has(String(left))) return false;
    deadEnds.add(String(left));
    return left.some((square) => {
      const count = countIn(left, square);
      const mayGo = isRight(square, count + countIn(aside, square)) && allows(square, count);
      return mayGo && goesOn(left.filter((other) => other !== square));
    });
  }
  return (
    moves.every((move, place) => isRight(move, neighbours[move].length - countIn(moves.slice(0, place), move))) &&
    aside.every((mark, place) => isRight(mark, countIn(aside.slice(0, place), mark))) &&
    goesOn(open)
  );
}

export const smallBoards = boards.filter(({ rows, cols }) => rows * cols <= 12);
