import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keymap as antimatter } from '../../src/games/antimatter/screen/keymap.ts';
import { keymap as invaders } from '../../src/games/invaders/screen/keymap.ts';
import { keymap as wolfclone } from '../../src/games/wolfclone/screen/keymap.ts';
import { actionOf } from '../../src/input/keys.ts';
import { isReserved, rebound } from '../../src/shell/keys/rebind.ts';
import { bindingsOf, FRAME_KEYS, keyTableOf } from '../../src/ui/hooks/keymap.ts';

/** What the game and the frame each make of one key. */
function meanings(keymap, stroke, chosen = {}) {
  const table = keyTableOf(keymap, chosen);
  const listeners = [{ ...keymap.fixed, ...bindingsOf(table, keymap.usual) }, bindingsOf(table, FRAME_KEYS)];
  return listeners.flatMap((bindings) => actionOf(stroke, bindings) ?? []);
}

it.each([
  ['AZERTY steers by place', wolfclone, { code: 'KeyW', key: 'z' }, 'forward'],
  ['AZERTY has its M elsewhere', wolfclone, { code: 'Semicolon', key: 'm' }, 'map'],
  ['QWERTZ undoes with its own Z', antimatter, { code: 'KeyY', key: 'z', ctrlKey: true }, 'undo'],
  ['Dvorak pauses with its own P', invaders, { code: 'KeyR', key: 'p' }, 'pause'],
  ['Workman’s H steers, and opens no help', invaders, { code: 'KeyD', key: 'h' }, 'right'],
  ['BÉPO’s P uses, and does not pause', wolfclone, { code: 'KeyE', key: 'p' }, 'use'],
  ['Russian undoes with the key marked U', antimatter, { code: 'KeyU', key: 'г' }, 'undo'],
  ['Greek redoes with Command', antimatter, { code: 'KeyZ', key: 'Ζ', metaKey: true, shiftKey: true }, 'redo'],
  ['AltGr is not Control', wolfclone, { code: 'Digit7', key: '=', ctrlKey: true, altKey: true }, 'zoom-in'],
  ['Caps Lock changes nothing', antimatter, { code: 'KeyT', key: 'T' }, 'hint'],
])('%s', (_name, keymap, stroke, action) => {
  expect(meanings(keymap, stroke)).toEqual([action]);
});

describe('a new key', () => {
  const change = (keymap, action, stroke) => rebound(keyTableOf(keymap), action, stroke);

  it('replaces the action’s old ones', () => {
    expect(change(invaders, 'fire', { code: 'KeyK', key: 'k' })).toEqual({ fire: ['KeyK'] });
  });

  it('is taken from the action that had it', () => {
    expect(change(invaders, 'fire', { code: 'KeyA', key: 'q' })).toEqual({ fire: ['KeyA'], left: ['ArrowLeft'] });
  });

  it('is exchanged with an action that has no other', () => {
    expect(change(antimatter, 'undo', { code: 'KeyP', key: 'p' })).toEqual({ undo: ['KeyP'], pause: ['u'] });
  });

  it('cannot be one that the browser or a board needs', () => {
    expect(isReserved(antimatter, { code: 'ArrowLeft' })).toBe(true);
    expect(isReserved(invaders, { code: 'ArrowLeft' })).toBe(false);
    expect(isReserved(invaders, { code: 'KeyW', ctrlKey: true })).toBe(true);
  });

  it('always means its action alone, and leaves no action without a key', () => {
    const letter = fc.constantFrom(...'wasdfemphk').map((key) => ({ key, code: `Key${key.toUpperCase()}` }));
    const action = fc.constantFrom(...Object.keys(keyTableOf(wolfclone)));
    fc.assert(
      fc.property(fc.array(fc.tuple(action, letter)), (steps) => {
        let table = keyTableOf(wolfclone);
        for (const [wanted, stroke] of steps) {
          table = { ...table, ...rebound(table, wanted, stroke) };
          expect(meanings(wolfclone, stroke, table)).toEqual([wanted]);
          expect(Object.values(table)).not.toContainEqual([]);
        }
      }),
    );
  });
});
