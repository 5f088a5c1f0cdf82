// The ways between the editor, the page of levels and the game.

import type { Origin } from '../../../contract/origin.ts';
import { phrase } from '../../../i18n/catalogue.ts';
import { BadLink, Link, randomSeed } from '../../../links/link.ts';
import { type Difficulty, FACINGS, type Facing, type Level, LIMITS, type Place } from '../level/format.ts';
import { packLevel, unpackLevel } from '../level/pack.ts';
import type { Setup } from '../rules/start.ts';
import { refusalText } from '../text/index.ts';
import { loadSavedLevel } from './saved-levels.ts';

const LONGEST_ID = 64;
const GAME_ROUTE = '#/wolfclone';
export const EDITOR_ROUTE = `${GAME_ROUTE}/editor`;

/** `run` differs each time, so that a test starts afresh and only a reload resumes it. */
export const LEVEL_PARAMETERS = ['map', 'test', 'run'] as const;

export const NOT_HERE = phrase(refusalText, (text) => text.notHere);

export async function shareRoute(level: Level): Promise<string> {
  return `${GAME_ROUTE}?map=${await packLevel(level)}`;
}

export function editRoute(id: string): string {
  return `${EDITOR_ROUTE}?id=${encodeURIComponent(id)}`;
}

export function idIn(link: Link, parameter: 'id' | 'test'): string | undefined {
  return link.text(parameter, LONGEST_ID);
}

/** Throws `BadLink`. */
export async function sharedLevel(link: Link): Promise<Level | undefined> {
  const packed = link.exact('map');
  if (packed === undefined) return undefined;
  const { level, refusal } = await unpackLevel(packed);
  if (refusal) throw new BadLink(phrase(refusalText, (text) => text.link(refusal)));
  return level;
}

/** The game for a link to a friend's level, or to a test of one's own; nothing for any other link. */
export async function readLevelLink(
  link: Link,
  difficulty: Difficulty,
): Promise<{ setup: Setup; origin: Origin } | undefined> {
  const shared = await sharedLevel(link);
  if (shared) return { setup: { level: shared, difficulty }, origin: { kind: 'level' } };
  const id = idIn(link, 'test');
  if (id === undefined) return undefined;
  const saved = await loadSavedLevel(id);
  if (!saved) throw new BadLink(NOT_HERE);
  const x = link.whole('x', 0, LIMITS.side - 1);
  const y = link.whole('y', 0, LIMITS.side - 1);
  const start = x === undefined || y === undefined ? undefined : { x, y, facing: link.oneOf('facing', FACINGS) };
  return { setup: { level: saved.level, difficulty, start }, origin: { kind: 'test', level: id } };
}

export function playTest(id: string, from?: Place & { facing: Facing }): void {
  const start = from ? `&x=${from.x}&y=${from.y}&facing=${from.facing}` : '';
  location.hash = `${GAME_ROUTE}?test=${encodeURIComponent(id)}${start}&run=${randomSeed()}`;
}

/** The page of levels lies just below the editor in the history. */
let isOverList = false;

export function editFromList(id: string): void {
  isOverList = true;
  location.hash = editRoute(id);
}

export function leadsToList(): boolean {
  // The history's own mark outlasts a reload, but not a change to a copy of the level.
  return isOverList || history.state?.belowPage === 'levels';
}

/**
 * Opens a copy of the level that these parameters carry, or else the last one worked on. The editor and the game take
 * each other's place in the history, so that the system's Back leaves both.
 */
export function openEditor(board = ''): void {
  const packed = new Link(board).exact('map');
  isOverList = false;
  location.replace(packed ? `${EDITOR_ROUTE}?map=${packed}` : EDITOR_ROUTE);
}

export function leaveEditor(): void {
  if (leadsToList()) history.back();
  else location.replace(GAME_ROUTE);
}
