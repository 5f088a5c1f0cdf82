// What a hint is made of. `coach/` finds one.
import * as v from 'valibot';
import { whole } from '../../../lib/schemas.ts';
import { SQUARES } from './board.ts';

/** The most telling first. The last three cover every move. */
export const TECHNIQUES = [
  'rotate',
  'close',
  'park',
  'rescue',
  'pair',
  'hold',
  'chain',
  'room',
  'join',
  'sizeUp',
  'sizeDown',
  'inward',
  'outward',
  'fetch',
  'grow',
  'ahead',
] as const;
export type Technique = (typeof TECHNIQUES)[number];

const square = whole(0, SQUARES.length - 1);

export const moveSchema = v.object({ square, turns: whole() });

export const hintSchema = v.variant('kind', [
  v.object({
    /** A `guide` comes unasked, whole and at no cost. */
    kind: v.picklist(['move', 'guide']),
    shown: v.picklist(['where', 'why', 'move']),
    move: moveSchema,
    technique: v.picklist(TECHNIQUES),
    evidence: v.array(square),
  }),
  /** No way on was found. Its third tap takes the moves back, and its evidence is what they changed. */
  v.object({
    kind: v.literal('back'),
    shown: v.picklist(['where', 'why']),
    moves: whole(1),
    evidence: v.array(square),
  }),
]);

export type Hint = v.InferOutput<typeof hintSchema>;
