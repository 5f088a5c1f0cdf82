import { expect, it } from 'vitest';
import { bunkerMiddle } from '../../../../src/games/invaders/rules/bunkers.ts';
import { BASE } from '../../../../src/games/invaders/rules/field.ts';
import { apply } from '../../../../src/games/invaders/rules/play.ts';
import { Effects } from '../../../../src/games/invaders/view/effects.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { quiet, run } from '../stage.ts';

const risesIn = (levels: boolean[]) => levels.filter((is, frame) => is && !levels[frame - 1]).length;

it('lights the muzzle for every other shot when a bunker lets the gun fire four times a second', () => {
  const state = quiet({ withBunkers: true });
  const effects = new Effects();
  state.base.x = bunkerMiddle(0).x;
  apply(state, { kind: 'fire', held: true });
  let shots = 0;
  const isLit = range(60).map(() => {
    for (const cue of run(state, 2)) {
      effects.react(cue);
      if (cue.kind === 'fire') shots++;
    }
    effects.advance(1 / 60);
    const heights = [];
    effects.draw(null, { draw: (_brush, _sprite, _x, y) => heights.push(y) }, 'colour', true);
    return heights.includes(BASE.y - BASE.height / 2);
  });
  expect([shots, risesIn(isLit)]).toEqual([4, 2]);
});

it('shakes the field to and fro twice when the base is hit', () => {
  const effects = new Effects();
  effects.react({ kind: 'base-hit', x: 120, y: BASE.y });
  const isRight = range(60).map(() => {
    effects.advance(1 / 60);
    return effects.shake > 0;
  });
  expect(risesIn(isRight)).toBe(2);
});
