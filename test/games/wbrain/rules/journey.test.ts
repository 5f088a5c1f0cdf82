import { describe, expect, it } from 'vitest';
import { withoutClues } from '../../../../src/games/wbrain/rules/clues.ts';
import {
  CHAPTERS,
  firstBoardOf,
  ideaOf,
  JOURNEY_BOARDS,
  journeyPuzzle,
  taughtBy,
} from '../../../../src/games/wbrain/rules/journey.ts';
import { BOARDS } from '../../../../src/games/wbrain/rules/journey-boards.ts';
import { start } from '../../../../src/games/wbrain/rules/start.ts';
import { positionOf } from '../../../../src/games/wbrain/rules/state.ts';
import { statusOf } from '../../../../src/games/wbrain/rules/status.ts';
import { tallyOf } from '../../../../src/games/wbrain/rules/tally.ts';
import { deduce, reasonOut } from '../../../../src/games/wbrain/rules/techniques.ts';
import { fingerprint } from '../../../../src/lib/chance.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { aside, ask, send } from '../support.ts';

const ALL = range(JOURNEY_BOARDS).map((index) => index + 1);
const open = (board) => start({ kind: 'journey', board });

/** Plays by the guide, and then by what has been taught. */
function reasonThrough(state) {
  const next = () => statusOf(state).guided ?? deduce(tallyOf(positionOf(state)), taughtBy(state.journey));
  for (let step = next(); step; step = next()) send(state, { kind: step.action, square: step.square });
  send(state, { kind: 'playOut' });
  return statusOf(state);
}

it('has 48 boards, which never change', () => {
  expect(BOARDS).toHaveLength(JOURNEY_BOARDS);
  expect(new Set(BOARDS.map(String)).size).toBe(48);
  expect(fingerprint(JSON.stringify(BOARDS))).toMatchInlineSnapshot(`"jp5kix-mjv99x"`);
});

it.each(ALL)('board %i is finished for three stars by what has been taught', (board) => {
  expect(reasonThrough(open(board))).toMatchObject({
    undos: 0,
    ending: { won: true, results: [] },
    award: { mode: 'journey', board, stars: 3 },
  });
});

it.each(ALL.filter((board) => board > 8))('board %i cannot be finished without the idea of its chapter', (board) => {
  const { puzzle } = journeyPuzzle(board);
  const earlier = taughtBy(firstBoardOf(ideaOf(board)) - 1);
  expect(reasonOut(ideaOf(board) === 'clues' ? withoutClues(puzzle) : puzzle, earlier)).toBeNull();
});

it('shows no clue before the chapter on clues', () => {
  const early = ALL.filter((board) => board < firstBoardOf('clues'));
  expect(early.flatMap((board) => journeyPuzzle(board).puzzle.clues).filter((clue) => clue !== null)).toEqual([]);
});

describe('a guided board', () => {
  it.each(CHAPTERS)('shows $idea', ({ idea, guide }) => {
    const state = open(firstBoardOf(idea));
    const shown = guide.map(() => {
      const { square, action, technique } = statusOf(state).guided;
      send(state, { kind: action, square });
      return state.puzzle.clues[square] === null ? technique : 'clues';
    });
    expect(shown).toContain(idea);
    expect(statusOf(state).guided).toBeNull();
  });

  it('takes only the step that it points to', () => {
    const state = open(firstBoardOf('saveForLast'));
    expect(send(state, 3, aside(0), aside(3))).toEqual(['refused', 'refused', 'setAside']);
  });
});

describe('stars', () => {
  it('are two after an undo, and one after a hint', () => {
    const [undone, hinted] = [open(2), open(2)];
    send(undone, 0, { kind: 'undo' });
    ask(hinted);
    expect([undone, hinted].map((state) => reasonThrough(state).award.stars)).toEqual([2, 1]);
  });

  it('lose nothing by pencil marks, and gain nothing by Warn me', () => {
    const state = open(20);
    send(state, { kind: 'aids', aids: { warn: true, timer: true, scores: true } }, aside(0), { kind: 'undo' });
    expect(reasonThrough(state)).toMatchObject({ warns: false, marks: [], stars: 3 });
  });
});
