import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import {
  BOARDS_PER_CHAPTER,
  CHAPTERS,
  chapterOf,
  guideOf,
  journeyBoard,
  taughtBy,
} from '../../../../src/games/antimatter/rules/journey.ts';
import { BOARDS } from '../../../../src/games/antimatter/rules/journey-boards.ts';
import { apply } from '../../../../src/games/antimatter/rules/play.ts';
import { start } from '../../../../src/games/antimatter/rules/start.ts';
import { JOURNEY_BOARDS, stateSchema } from '../../../../src/games/antimatter/rules/state.ts';
import { statusOf } from '../../../../src/games/antimatter/rules/status.ts';
import { solverFor } from '../../../../src/games/antimatter/solver/layouts.ts';
import { positionOf } from '../../../../src/games/antimatter/solver/position.ts';
import { reason } from '../../../../src/games/antimatter/solver/steps.ts';
import { texts as de } from '../../../../src/games/antimatter/text/de.ts';
import { texts as en } from '../../../../src/games/antimatter/text/en.ts';
import { fingerprint } from '../../../../src/lib/chance.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { followHints, journeyState } from '../support.ts';

const NUMBERS = range(JOURNEY_BOARDS).map((index) => index + 1);

it('the journey keeps its boards', () => {
  expect([BOARDS.length, CHAPTERS.length * BOARDS_PER_CHAPTER]).toEqual([JOURNEY_BOARDS, JOURNEY_BOARDS]);
  expect(fingerprint(JSON.stringify(BOARDS))).toMatchInlineSnapshot(`"mtn2c5-1md4fql"`);
});

it('a board is kept from the first ray that the player fires, and not for rays that were given', () => {
  const guided = start(journeyBoard(2));
  expect([statusOf(guided).begun, statusOf(journeyState(5)).begun]).toEqual([false, false]);
  apply(guided, { kind: 'fire', entrance: guided.waiting[0] }, () => {});
  expect(statusOf(guided).begun).toBe(true);
});

describe.each(NUMBERS)('board %i', (number) => {
  const chapter = chapterOf(number);

  it('has one layout, which what has been taught leads to with no undo', () => {
    const state = journeyState(number);
    const status = statusOf(state);
    expect(v.is(stateSchema, state)).toBe(true);
    expect(solverFor(status)({ wanted: 2, nodes: Infinity, atoms: state.shown }).layouts).toEqual([state.layout.atoms]);

    const used = followHints(state).map((hint) => hint.step?.technique ?? hint.kind);
    expect(used.filter((technique) => !taughtBy(chapter).includes(technique))).toEqual(['done']);
    expect(statusOf(state)).toMatchObject({ takeBacks: 0, award: { board: number, stars: 3 } });
  });

  it("cannot be solved without its chapter's idea", () => {
    const status = statusOf(journeyState(number));
    const position = positionOf(status, { atoms: status.shown, empty: [] });
    const others = taughtBy(chapter).filter((technique) => technique !== CHAPTERS[chapter].idea);
    reason(position, others);
    expect(position.atomsLeft).toBeGreaterThan(0);
  });
});

it('each chapter opens with a guided board', () => {
  expect(NUMBERS.filter((number) => number % BOARDS_PER_CHAPTER === 1 && !guideOf(number))).toEqual([]);
});

it.each([en, de])('a guided board has all its words', ({ game: { journey } }) => {
  const guided = (kind) => NUMBERS.filter((number) => guideOf(number) === kind);
  expect(Object.keys(journey.openings).map(Number)).toEqual(guided('steps'));
  expect(Object.entries(journey.scripts).map(([number, lines]) => [Number(number), lines.length])).toEqual(
    guided('firing').map((number) => [number, BOARDS[number - 1].rays.length + 1]),
  );
});
