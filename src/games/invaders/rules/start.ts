import { seededChance } from '../../../lib/chance.ts';
import { idleControls } from './base.ts';
import { FIELD } from './field.ts';
import { setUpLevel } from './play.ts';
import { freshRack } from './rack.ts';
import type { ClassicState } from './state.ts';
import { emptyTally } from './tally.ts';

export const LIVES = 3;

export interface Setup {
  seed: string;
  withBunkers: boolean;
}

export function start({ seed, withBunkers }: Setup): ClassicState {
  const state: ClassicState = {
    mode: 'classic',
    seed,
    chance: seededChance(seed),
    withBunkers,
    phase: 'fighting',
    phaseTicks: 0,
    level: 1,
    levelTicks: 0,
    score: 0,
    lives: LIVES,
    rack: freshRack(1),
    bunkers: [],
    base: { x: FIELD.width / 2, dx: 0, reloadIn: 0 },
    shot: null,
    bombs: [],
    mothership: null,
    mothershipIn: 0,
    controls: idleControls(),
    tally: emptyTally(),
  };
  setUpLevel(state, 1);
  return state;
}
