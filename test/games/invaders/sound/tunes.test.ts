import { expect, it } from 'vitest';
import { arrange, voicesOf } from '../../../../src/audio/tune.ts';
import { musicFor } from '../../../../src/games/invaders/sound/tunes.ts';
import { range } from '../../../../src/lib/numbers.ts';

const PHONE_HERTZ = 400;
const musicAt = (level, phase = 'fighting', bossPhase = 0) =>
  musicFor({ level, phase, week: { bossPhase }, ending: null });
const voicesIn = ([tune, mood = {}]) => arrange(tune).map((notes) => voicesOf(tune, notes, mood));

it('each day has its own tune, which builds from wave to wave and changes for the boss', () => {
  expect(new Set(range(20).map((wave) => musicAt(wave + 1)[0])).size).toBe(6);
  for (const first of [1, 5, 9, 13, 17]) {
    const [early, middle, late] = range(3).map((hour) => voicesIn(musicAt(first + hour)).flat().length);
    expect(early).toBeLessThan(middle);
    expect(middle).toBeLessThan(late);
  }
  expect(voicesIn(musicAt(4, 'fighting', 1)).flat().length).toBeGreaterThan(voicesIn(musicAt(4)).flat().length);
});

it('only the bass lies below what a phone plays, and every half bar has a beat above that', () => {
  for (const music of [...range(20).map((wave) => musicAt(wave + 1)), musicAt(20, 'weekend')]) {
    const steps = voicesIn(music).map((voices) => voices.filter(({ wave }) => wave !== 'sawtooth'));
    expect(Math.min(...steps.flat().map(({ hertz, to = hertz }) => Math.min(hertz, to)))).toBeGreaterThanOrEqual(
      PHONE_HERTZ,
    );
    expect(steps.filter((voices, step) => step % 4 === 0 && voices.length === 0)).toEqual([]);
    expect(steps.length % 32).toBe(0);
  }
});
