import { describe, expect, it } from 'vitest';
import { statusOf } from '../../../../src/games/wolfclone/rules/status.ts';
import { corridor, stage } from '../stage.ts';

describe('a trigger', () => {
  const spot = { x: 9, y: 1 };
  const near = { x: 5, y: 1, trigger: 'near' };
  const siege = () =>
    stage(corridor('#@........R.#'), {
      things: [{ kind: 'turret', ...spot, called: true }],
      switches: [
        { ...near, targets: [spot], lights: 'off' },
        { ...near, targets: [{ x: 10, y: 1 }], delay: 60 },
      ],
    });

  it('calls its machines and works the lights once the player comes near', () => {
    const game = siege().wait(60);
    expect([game.world.enemies.length, game.world.lightsOn]).toEqual([0, true]);
    expect([game.walk(60).world.enemies.length, game.world.lightsOn]).toEqual([1, false]);
  });

  it('goes on to its next step early when they have all fallen', () => {
    const game = siege().walk(60).wait(120);
    expect(game.heard('door-opens')).toEqual([]);
    expect(game.fire(60).wait(100).heard('door-opens')).toHaveLength(1);
  });
});

describe('a message about a key', () => {
  const withHintAt = (x) =>
    stage(corridor('#@..k...#'), { messages: [{ x, y: 1, text: 'Find it.', about: 'key-circle' }] });

  it('goes away when the key is taken', () => {
    const game = withHintAt(1).wait(1);
    expect(statusOf(game.state).message).toBe('Find it.');
    expect(statusOf(game.walk(70).state).message).toBeNull();
  });

  it('is not shown to a player who holds the key', () => {
    expect(withHintAt(7).walk(150).heard('message')).toEqual([]);
  });
});

it('a message about a switch is not shown once that is thrown', () => {
  const heard = (throws) => {
    const messages = [{ x: 5, y: 1, text: 'Throw it.', about: { x: 0, y: 1 } }];
    const game = stage(corridor('!@....#'), { messages }).face(Math.PI);
    return (throws ? game.use() : game).face(0).walk(100).heard('message').length;
  };
  expect([false, true].map(heard)).toEqual([1, 0]);
});
