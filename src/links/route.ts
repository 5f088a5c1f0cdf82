import { decodeFully, mendQuery, mendWord } from './mend-link.ts';

export interface Route {
  /** A game's id or a page's name; empty for home. */
  place: string;
  /** What follows it, as in `#/wolfclone/editor`. */
  page: string;
  query: string;
  /** The query before it was mended. */
  rawQuery: string;
  /** A bare route that was opened from home, or left at its title card. */
  isAtTitle?: boolean;
  /** The id of the saved game that a bare route was left at, if it would not open that one by itself. */
  leftAt?: string;
}

const PATH_AND_QUERY = /^#?(.*?)(?:(?:[?&#]|%(?:25)*(?:3f|26))(.*))?$/is;
/** It ends at a space or a quotation mark, or where a Markdown link's address begins. */
const ROUTE_IN_TEXT = /(?:#|%(?:25)*23)((?:\/|%(?:25)*2f)(?:(?!\]\()[^\s<>"“”])*)/i;

export function readRoute(hash: string): Route {
  const [, path = '', rawQuery = ''] = PATH_AND_QUERY.exec(hash) ?? [];
  const names = mendWord(decodeFully(path).toLowerCase().replace(/\s/g, '')).split('/');
  const [place = '', page = ''] = names.filter((name) => mendWord(name) !== '');
  return { place, page, query: mendQuery(rawQuery), rawQuery };
}

/** Finds the route in pasted text: a whole address from any host, perhaps within a sentence, or just `#/...`. */
export function routeInText(text: string): string | null {
  const [, found] = ROUTE_IN_TEXT.exec(text) ?? [];
  if (found === undefined) return null;
  const { place, page, query } = readRoute(found);
  return `#/${place}${page && '/'}${page}${query && '?'}${query}`;
}
