import type { Emit } from '../../../contract/game.ts';
import type { Point } from '../../../lib/geometry.ts';
import type { EnemyKind } from '../level/format.ts';
import type { LevelText } from '../level/level-text.ts';
import type { Arena } from './arena.ts';
import { bearing, distanceBetween, wrapped } from './geometry.ts';
import type { Notice } from './state.ts';
import { seconds } from './tuning.ts';

export const CUE_KINDS = [
  'shot',
  'empty',
  'miss',
  'hit',
  'hurt',
  'down',
  'explosion',
  'door-opens',
  'door-shuts',
  'refused',
  'switch',
  'secret',
  'health',
  'ammo',
  'key',
  'treasure',
  'checkpoint',
  'message',
  'exit',
  'alert',
  'windup',
  'strike',
  'bolt',
  'orb',
  'fizzle',
  'defeat',
  'scatter',
  'arc',
  'charge',
  'jump',
  'blocked',
  'mend',
  'arrive',
  'phase',
  'crash',
  'weapon',
  'swap',
  'lights',
] as const;
export type CueKind = (typeof CUE_KINDS)[number];

export interface Cue extends Point {
  kind: CueKind;
  /** Where it is for the player: how far away, and how far round to the right of straight ahead. */
  distance: number;
  direction: number;
  enemy?: EnemyKind;
  /** Where an arc's jump or a repair comes from. */
  from?: Point;
}

const NOTICE_TICKS = seconds(2.5);
const MESSAGE_TICKS = seconds(3);
const TICKS_PER_LETTER = 3;
/** One time for every language and wording, so that a translator changes no game. Enough for a hundred letters. */
const TRANSLATED_MESSAGE_TICKS = seconds(8);

/** More at once could be neither heard nor seen. */
const MOST_OF_A_KIND = 12;

/** Passes on only the first few cues of each kind, so that a crowd cannot flood the page. */
export function thinned(emit: Emit<Cue>): Emit<Cue> {
  const counts: Partial<Record<CueKind, number>> = {};
  return (cue) => {
    const count = (counts[cue.kind] ?? 0) + 1;
    counts[cue.kind] = count;
    if (count <= MOST_OF_A_KIND) emit(cue);
  };
}

export function cueAt(arena: Arena, kind: CueKind, point: Point, enemy?: EnemyKind): Cue {
  const { player } = arena.world;
  const distance = distanceBetween(player, point);
  const direction = distance === 0 ? 0 : wrapped(bearing(player, point) - player.angle);
  return { kind, x: point.x, y: point.y, distance, direction, enemy };
}

/** A cue for something that happens to the player, or in their hands. */
export function cueHere(arena: Arena, kind: CueKind): Cue {
  return cueAt(arena, kind, arena.world.player);
}

export function showNotice({ world }: Arena, name: Notice): void {
  world.notice = { name, until: world.ticks + NOTICE_TICKS };
}

export function showMessage(arena: Arena, text: LevelText, emit: Emit<Cue>): void {
  const ticks = typeof text === 'string' ? MESSAGE_TICKS + text.length * TICKS_PER_LETTER : TRANSLATED_MESSAGE_TICKS;
  arena.world.message = { text, until: arena.world.ticks + ticks };
  emit(cueHere(arena, 'message'));
}
