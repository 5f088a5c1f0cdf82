import { BUNKER, INVADER, perTick, RACK, ticksOf } from './field.ts';

const FIRST_TOP = 58;
const LOWER_EACH_LEVEL = 12;
/** Leaves two rows of room between the bottom of the rack and the bunkers. */
const LOWEST_TOP = BUNKER.top - 2 * RACK.down - INVADER.height / 2 - (RACK.rows - 1) * RACK.down;
const FIRST_ARMOURED_LEVEL = 4;

interface Difficulty {
  /** Where the top row starts. */
  top: number;
  /** Multiplies the speed of the march. */
  haste: number;
  /** Counted from the top. */
  armouredRows: number;
  bombSpeed: number;
  /** Longer on level 1, where a newcomer is still finding the controls. */
  firstBombTicks: number;
  /** The mean wait between two bombs. */
  bombTicks: number;
  mostBombs: number;
  /** The odds that a bomb is aimed at the base, and that a mothership carries a smart bomb. */
  aim: number;
  smartOdds: number;
}

export function difficultyOf(level: number): Difficulty {
  const past = level - 1;
  return {
    top: Math.min(LOWEST_TOP, FIRST_TOP + LOWER_EACH_LEVEL * past),
    haste: Math.min(2.5, 1 + 0.05 * past),
    armouredRows: Math.min(RACK.rows, Math.max(0, level - FIRST_ARMOURED_LEVEL + 1)),
    bombSpeed: perTick(Math.min(220, 88 + 11 * past)),
    firstBombTicks: ticksOf(level === 1 ? 4 : 1.5),
    bombTicks: ticksOf(Math.max(0.3, 1.15 * 0.88 ** past)),
    mostBombs: Math.min(8, 3 + Math.floor(level / 2)),
    aim: Math.min(0.85, 0.25 + 0.07 * past),
    smartOdds: Math.min(0.9, 0.5 + 0.05 * past),
  };
}
