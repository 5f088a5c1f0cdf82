import { parse } from '../lib/schemas.ts';
import type { SaveFormat } from './game.ts';
import type { Refusal, Snapshot } from './messages.ts';

export function restore<State>(format: SaveFormat<State>, saved: Snapshot): { state: State } | { refusal: Refusal } {
  if (saved.version > format.version) return { refusal: 'newer' };
  try {
    const current = saved.version === format.version ? saved.state : format.migrate?.(saved.state, saved.version);
    return { state: parse(format.schema, current) };
  } catch {
    return { refusal: 'damaged' };
  }
}
