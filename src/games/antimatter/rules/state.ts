import * as v from 'valibot';
import type { SaveFormat } from '../../../contract/game.ts';
import { historySchema } from '../../../lib/history.ts';
import { range } from '../../../lib/numbers.ts';
import { whole } from '../../../lib/schemas.ts';
import { ATOM_COUNTS, entrances, SIZES } from './chamber.ts';
import { MARKS_PATTERN, markAt } from './marks.ts';
import { endsOf, type Ray, shoot } from './rays.ts';
import { GRADES } from './techniques.ts';

/** The journey begins below the sizes that a player can choose. */
const SMALLEST = 5;
export const JOURNEY_BOARDS = 48;

const marksSchema = v.pipe(v.string(), v.regex(MARKS_PATTERN));

const puzzleSchema = v.variant('kind', [
  v.object({ kind: v.literal('deduce'), seed: v.string(), grade: v.picklist(GRADES) }),
  v.object({ kind: v.literal('journey'), board: whole(1, JOURNEY_BOARDS), takeBacksAllowed: whole() }),
]);

const fields = v.object({
  layout: v.object({
    size: whole(SMALLEST, SIZES.most),
    atoms: v.pipe(v.array(whole()), v.maxLength(ATOM_COUNTS.most)),
  }),
  /** Where the layout came from. */
  source: v.picklist(['fair', 'unproved', 'set']),
  /** While `setting` a puzzle the guesses are its atoms. */
  phase: v.picklist(['playing', 'revealed', 'setting']),
  /** A board whose rays are chosen for the player. Null in free play. */
  puzzle: v.nullable(puzzleSchema),
  /** Atoms in plain sight. Each is marked as a guess, for good. */
  shown: v.array(whole()),
  /** The entrances fired from, in order. */
  fired: v.array(whole()),
  /** The rays of a puzzle that the player has yet to fire, in order. */
  waiting: v.array(whole()),
  /** Those of `fired` whose rays the player has ticked off as explained. */
  ticked: v.array(whole()),
  marks: historySchema(marksSchema),
  bookmark: v.nullable(marksSchema),
  /** How many guesses have been removed again, by whatever means. */
  takeBacks: whole(),
  hinted: v.boolean(),
});

export type State = v.InferOutput<typeof fields>;
export type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type LayoutSource = State['source'];
export type Phase = State['phase'];

export const stateSchema = v.pipe(
  fields,
  v.check(({ layout }) => areDistinctBelow(layout.atoms, layout.size ** 2), 'An atom repeats or lies outside.'),
  v.check(marksFit, 'The marks do not fit the chamber.'),
  v.check(shownFit, 'A shown atom is not there.'),
  v.check(raysFit, 'A ray repeats or has no entrance.'),
);

function areDistinctBelow(numbers: readonly number[], limit: number): boolean {
  return new Set(numbers).size === numbers.length && numbers.every((number) => number < limit);
}

function marksFit({ layout, phase, marks, bookmark }: State): boolean {
  const sizesAllowed = phase === 'setting' ? range(SIZES.most + 1).slice(SMALLEST) : [layout.size];
  const fits = ({ length }: string): boolean => sizesAllowed.includes(Math.sqrt(length));
  const others = [...marks.past, ...marks.future, bookmark ?? marks.present];
  return marks.present.length === layout.size ** 2 && others.every(fits);
}

function shownFit({ layout, shown, marks }: State): boolean {
  return shown.every((square) => layout.atoms.includes(square) && markAt(marks.present, square) === 'guess');
}

function raysFit(state: State): boolean {
  const count = entrances(state.layout.size).length;
  const fired = [...state.fired, ...state.waiting];
  return areDistinctBelow(fired, count) && areDistinctBelow(firedRays({ ...state, fired }).flatMap(endsOf), count);
}

export function firedRays({ layout, fired }: State): Ray[] {
  return fired.map((entrance) => shoot(layout, entrance));
}

/**
 * Version 1 knew only free play and lessons. A lesson goes on as a small game of free play, with its rays and marks,
 * and with its atoms hidden.
 */
function migrate(saved: unknown): unknown {
  const { origin, phase, lesson: _, ...kept } = saved as Record<string, unknown>;
  const added = { puzzle: null, shown: [], waiting: [], ticked: [], bookmark: null, takeBacks: 0 };
  return { ...kept, ...added, source: origin, phase: phase === 'showing' ? 'playing' : phase };
}

export const save: SaveFormat<State> = { version: 2, schema: stateSchema, migrate };
