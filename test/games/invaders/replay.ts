import { below, between, fingerprint, happens, seededChance } from '../../../src/lib/chance.ts';

/** All that the first release's state held. */
const RELEASED = [
  ...['seed', 'chance', 'withBunkers', 'phase', 'phaseTicks', 'level', 'levelTicks', 'score', 'lives'],
  ...['rack', 'bunkers', 'base', 'shot', 'bombs', 'mothership', 'mothershipIn', 'controls'],
];
const TICKS = 9000;

function anyInput(chance) {
  return [
    { kind: 'steer', amount: below(chance, 3) - 1 },
    { kind: 'drag', by: between(chance, -60, 60) },
    { kind: 'point', x: between(chance, 0, 240) },
    { kind: 'fire', held: happens(chance, 0.9) },
  ][below(chance, 4)];
}

/** Plays on with seeded inputs, and sums up every cue with its tick, and the whole state ten times a second. */
export function replay(game, state, seed: string) {
  const chance = seededChance(`inputs ${seed}`);
  let story = '';
  for (let tick = 0; tick < TICKS && game.clock.runs(state); tick++) {
    if (happens(chance, 0.06)) game.apply(state, anyInput(chance), () => {});
    const told = [];
    game.clock.tick(state, (cue) => told.push(cue));
    if (tick % 12 === 0) told.push(RELEASED.map((name) => state[name]));
    if (told.length > 0) story = fingerprint(story + tick + JSON.stringify(told, sortedKeys));
  }
  return `level ${state.level}, score ${state.score}, ${story}`;
}

export function sortedKeys(_key, value) {
  return value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
}
