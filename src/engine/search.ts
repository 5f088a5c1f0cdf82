/** Tells how much of a search is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** A game's `searches.ts` exports plain functions of this shape. */
export type SearchFunction = (request: never, onProgress: OnProgress) => unknown;

export interface SearchRequest {
  game: string;
  name: string;
  request: unknown;
}

export type SearchReply = { kind: 'progress'; share: number } | { kind: 'found'; found: unknown };
