import * as v from 'valibot';
import type { SaveFormat } from '../../../contract/game.ts';
import { historySchema } from '../../../lib/history.ts';
import { range } from '../../../lib/numbers.ts';
import { whole } from '../../../lib/schemas.ts';
import { ATOM_COUNTS, entrances, SIZES } from './chamber.ts';
import { LESSON_SIZE, LESSONS } from './lessons.ts';
import { MARKS_PATTERN } from './marks.ts';
import { endsOf, type Ray, shoot } from './rays.ts';

const fields = v.object({
  layout: v.object({
    size: whole(LESSON_SIZE, SIZES.most),
    atoms: v.pipe(v.array(whole()), v.maxLength(ATOM_COUNTS.most)),
  }),
  /** Where the layout came from. */
  origin: v.picklist(['fair', 'unproved', 'set']),
  /** While `setting` a puzzle the guesses are its atoms. A lesson is `showing` its atoms. */
  phase: v.picklist(['playing', 'revealed', 'setting', 'showing']),
  lesson: v.nullable(whole(0, LESSONS.length - 1)),
  /** The entrances fired from, in order. */
  fired: v.array(whole()),
  marks: historySchema(v.pipe(v.string(), v.regex(MARKS_PATTERN))),
  hinted: v.boolean(),
});

export type State = v.InferOutput<typeof fields>;
export type LayoutSource = State['origin'];
export type Phase = State['phase'];

export const stateSchema = v.pipe(
  fields,
  v.check(({ layout }) => areDistinctBelow(layout.atoms, layout.size ** 2), 'An atom repeats or lies outside.'),
  v.check(marksFit, 'The marks do not fit the chamber.'),
  v.check(raysFit, 'A ray repeats or has no entrance.'),
);

function areDistinctBelow(numbers: readonly number[], limit: number): boolean {
  return new Set(numbers).size === numbers.length && numbers.every((number) => number < limit);
}

function marksFit({ layout, phase, marks }: State): boolean {
  const sizesAllowed = phase === 'setting' ? range(SIZES.most + 1).slice(LESSON_SIZE) : [layout.size];
  const fits = ({ length }: string): boolean => sizesAllowed.includes(Math.sqrt(length));
  return marks.present.length === layout.size ** 2 && [...marks.past, ...marks.future].every(fits);
}

function raysFit(state: State): boolean {
  const count = entrances(state.layout.size).length;
  return areDistinctBelow(state.fired, count) && areDistinctBelow(firedRays(state).flatMap(endsOf), count);
}

export function firedRays({ layout, fired }: State): Ray[] {
  return fired.map((entrance) => shoot(layout, entrance));
}

export const save: SaveFormat<State> = { version: 1, schema: stateSchema };
