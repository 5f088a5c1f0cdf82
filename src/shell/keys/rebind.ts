import { type Keymap, type Keystroke, type KeyTable, namesOf } from '../../input/keys.ts';

const THE_BROWSERS = /^(Tab|Escape|CapsLock|Control.*|Meta.*|Unidentified|)$/;
const THE_BOARDS = /^(Arrow.*|Enter|NumpadEnter)$/;

export function isReserved({ hasBoard }: Pick<Keymap, 'hasBoard'>, { code, ctrlKey, metaKey }: Keystroke): boolean {
  return ctrlKey || metaKey || THE_BROWSERS.test(code) || (hasBoard === true && THE_BOARDS.test(code));
}

/**
 * The actions that change when one gets a new key, which is kept by its place. An action that loses its last key to
 * it takes the old ones in exchange, so that none is ever left without.
 */
export function rebound(table: KeyTable, action: string, stroke: Keystroke): Record<string, string[]> {
  const names = namesOf(stroke);
  const without = (keys: readonly string[] = []): string[] => keys.filter((key) => !names.includes(key));
  const changes: Record<string, string[]> = { [action]: [stroke.code] };
  const freed = without(table[action]);
  for (const [other, keys] of Object.entries(table)) {
    const left = without(keys);
    if (other !== action && left.length < keys.length) changes[other] = left.length > 0 ? left : freed.splice(0);
  }
  return changes;
}
