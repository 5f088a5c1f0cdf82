import * as v from 'valibot';
import { daySchema, finite, whole } from '../lib/schemas.ts';

const fromLink = {
  /** A fingerprint of the link that began it, by which that link finds it again. */
  link: v.optional(v.string()),
  /** The result of the friend who sent it. */
  toBeat: v.optional(finite),
};

export const originSchema = v.variant('kind', [
  v.object({ ...fromLink, kind: v.literal('own'), mode: v.string() }),
  v.object({ ...fromLink, kind: v.literal('daily'), day: daySchema }),
  v.object({ ...fromLink, kind: v.literal('journey'), board: whole(1) }),
  /** `level` is one that a friend has built. */
  v.object({ ...fromLink, kind: v.picklist(['link', 'challenge', 'level']) }),
  /** `setting` is a puzzle being set. A `demo`, which the computer plays, is never saved. */
  v.object({ ...fromLink, kind: v.picklist(['lesson', 'setting', 'demo']) }),
  /** A level of the player's own, by its id, tried out from the editor. */
  v.object({ ...fromLink, kind: v.literal('test'), level: v.string() }),
]);

/** Where a game came from. It travels with the game, and is all that decides how that game is treated. */
export type Origin = v.InferOutput<typeof originSchema>;

/** The mode of a game that has only one. */
export const OWN = { kind: 'own', mode: 'main' } as const satisfies Origin;

const REAL_KINDS: readonly Origin['kind'][] = ['own', 'journey', 'daily', 'link', 'challenge', 'level'];

/** Only a real game is resumed by the bare route, can be shared, and has a result that counts. */
export function isRealGame({ kind }: Origin): boolean {
  return REAL_KINDS.includes(kind);
}

export function dayOf(origin: Origin): string | undefined {
  return origin.kind === 'daily' ? origin.day : undefined;
}

export function isSameMode(one: Origin, other: Origin): boolean {
  return one.kind === 'own' && other.kind === 'own' ? one.mode === other.mode : one.kind === other.kind;
}

export function journeyBoardOf(origin: Origin): number | undefined {
  return origin.kind === 'journey' ? origin.board : undefined;
}
