import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deal, neighboursOf, squaresOf } from '../../../../src/games/wbrain/rules/board.ts';
import {
  BASIC_TECHNIQUES,
  readClues,
  withClues,
  withoutClues,
  writeClues,
} from '../../../../src/games/wbrain/rules/clues.ts';
import { JOURNEY_BOARDS, journeyPuzzle } from '../../../../src/games/wbrain/rules/journey.ts';
import { tallyOf } from '../../../../src/games/wbrain/rules/tally.ts';
import { deduce, reasonOut, TECHNIQUES } from '../../../../src/games/wbrain/rules/techniques.ts';
import { below, happens, seededChance } from '../../../../src/lib/chance.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { boards, canFinish, SMALL } from '../support.ts';

const MOST_OPEN = 12;

/** Positions along a winning order, from both its ends, with few enough open squares to try every order of. */
function positionsOn(puzzle, order, chance) {
  return range(6).map(() => {
    const open = 2 + below(chance, Math.min(MOST_OPEN, order.length) - 1);
    const played = below(chance, order.length - open + 1);
    return { puzzle, moves: order.slice(0, played), aside: order.slice(played + open).reverse() };
  });
}

function seededPositions() {
  const chance = seededChance('techniques');
  return range(240).flatMap((count) => {
    const { puzzle, order } = deal({ rows: 3 + (count % 3), cols: 4, level: count % 4 }, chance);
    const later = (square) => neighboursOf(puzzle, square).filter((one) => order.indexOf(one) > order.indexOf(square));
    const clues = squaresOf(puzzle).map((square) => (happens(chance, 0.15) ? later(square).length : null));
    return positionsOn({ ...puzzle, clues }, order, chance);
  });
}

function journeyPositions() {
  const chance = seededChance('journey');
  return range(JOURNEY_BOARDS).flatMap((index) => {
    const { puzzle, order } = journeyPuzzle(index + 1);
    return positionsOn(puzzle, order, chance);
  });
}

describe('against every order', () => {
  const positions = [...seededPositions(), ...journeyPositions()];

  it.each(TECHNIQUES)('%s claims no falsehood, and what it lights is enough to prove it', (technique) => {
    const claims = positions.flatMap((position) => {
      const tally = tallyOf(position);
      const found = [...tally.open].flatMap((square) => deduce(tally, [technique], [square]) ?? []);
      return found.map((deduction) => ({ position, tally, ...deduction }));
    });
    expect(claims.length).toBeGreaterThan(100);
    for (const { position, tally, square, action, evidence } of claims.filter(
      (_, at) => at % Math.ceil(claims.length / 200) === 0,
    )) {
      const claimed = action === 'play' ? tally.openAround[square] : 0;
      const otherwise = (one, open) => one !== square || open !== claimed;
      expect(canFinish(position, evidence, otherwise), JSON.stringify([position, square])).toBe(false);
      expect(canFinish(position)).toBe(true);
    }
  });
});

it('the easiest technique that applies is the one offered', () => {
  const tally = tallyOf({ puzzle: SMALL, moves: [], aside: [] });
  expect(deduce(tally, TECHNIQUES).technique).toBe('nowOrNever');
  expect(deduce(tally, ['whatIf', 'saveForLast'])).toMatchObject({ technique: 'saveForLast', action: 'aside' });
});

describe('No guessing', () => {
  it('lets the two basic techniques finish any goal, with no step taken back', () => {
    fc.assert(
      fc.property(boards, fc.string(), (board, seed) => {
        const { puzzle, order } = deal(board, seededChance(seed));
        expect(reasonOut(withClues(puzzle, order), BASIC_TECHNIQUES)).not.toBeNull();
      }),
      { numRuns: 40 },
    );
  });

  it('keeps the goal, and shows no clue that could be spared', () => {
    fc.assert(
      fc.property(boards, fc.string(), (board, seed) => {
        const { puzzle, order } = deal(board, seededChance(seed));
        const clued = withClues(puzzle, order);
        expect(withoutClues(clued)).toEqual(puzzle);
        expect(readClues(writeClues(clued.clues))).toEqual(clued.clues);
        for (const square of squaresOf(puzzle).filter((one) => clued.clues[one] !== null)) {
          expect(reasonOut({ ...clued, clues: clued.clues.with(square, null) }, BASIC_TECHNIQUES)).toBeNull();
        }
      }),
      { numRuns: 15 },
    );
  });

  it('gives a daily the same clues in every release', () => {
    const { puzzle, order } = deal({ rows: 5, cols: 5, level: 1 }, seededChance('daily-2027-03-28'));
    expect(writeClues(withClues(puzzle, order).clues)).toMatchInlineSnapshot(`"xx5xx56xxxxxxxxx1xx4x0xxx"`);
  });
});
