import { expect, it, vi } from 'vitest';
import { playSound } from '../../../../src/audio/sound.ts';
import { ABSORBED } from '../../../../src/games/antimatter/rules/rays.ts';
import { playCue } from '../../../../src/games/antimatter/sound/sounds.ts';
import { named } from '../support.ts';

vi.mock('../../../../src/audio/sound.ts', async (original) => ({
  ...(await original()),
  playSound: vi.fn(),
  vibrate: vi.fn(),
}));

function placingsOf(entrance, exit) {
  playSound.mockClear();
  playCue({ kind: 'fired', size: 8, ray: { entrance, exit } });
  return playSound.mock.calls.map(([, placing]) => placing);
}

it('pans a ray from its entrance to its exit', () => {
  expect(placingsOf(named(8, 'Left 3'), named(8, 'Right 5'))).toMatchObject([{ pan: -0.9, panTo: 0.9 }, { pan: 0.9 }]);
});

it('keeps an absorbed ray at its entrance', () => {
  expect(placingsOf(named(8, 'Left 3'), ABSORBED)).toMatchObject([{ pan: -0.9, panTo: -0.9 }, { pan: -0.9 }]);
});
