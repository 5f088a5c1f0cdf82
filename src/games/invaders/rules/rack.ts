import type { Emit } from '../../../contract/game.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at, range } from '../../../lib/numbers.ts';
import { cellsMet, clear } from './bunkers.ts';
import type { Cue } from './cues.ts';
import { BASE, FIELD, INVADER, MARGIN, RACK } from './field.ts';
import { difficultyOf } from './levels.ts';
import type { ClassicState, Rack } from './state.ts';
import { bodyOf } from './sweep.ts';

export const STEP_ACROSS = 3;
export const STEP_DOWN = 12;
/** The wait between steps is this much, plus a share for each invader left. */
const STEP_TICKS = { least: 3.5, perInvader: 0.9 };

interface RackInvader extends Point {
  index: number;
  column: number;
  row: number;
}

export function freshRack(level: number): Rack {
  const { top, armouredRows, firstBombTicks } = difficultyOf(level);
  const strengths = range(RACK.rows).flatMap((row) => range(RACK.columns).map(() => (row < armouredRows ? 2 : 1)));
  const x = (FIELD.width - (RACK.columns - 1) * RACK.across) / 2;
  return {
    x,
    y: top,
    direction: 1,
    strengths,
    steps: 0,
    stepIn: stepTicks(strengths.length, level),
    bombIn: firstBombTicks,
  };
}

export function invadersOf(rack: Rack): RackInvader[] {
  const invaders: RackInvader[] = [];
  for (let index = 0; index < rack.strengths.length; index++) {
    if (at(rack.strengths, index) === 0) continue;
    const column = index % RACK.columns;
    const row = Math.floor(index / RACK.columns);
    invaders.push({ index, column, row, x: rack.x + column * RACK.across, y: rack.y + row * RACK.down });
  }
  return invaders;
}

/** The lowest invader of each column: the only ones that bomb. */
export function frontLine(rack: Rack): RackInvader[] {
  return [...new Map(invadersOf(rack).map((invader) => [invader.column, invader])).values()];
}

export function isCleared(rack: Rack): boolean {
  return rack.strengths.every((strength) => strength === 0);
}

export function hasLanded(rack: Rack): boolean {
  const lowestRow = Math.floor(rack.strengths.findLastIndex((strength) => strength > 0) / RACK.columns);
  return lowestRow >= 0 && rack.y + lowestRow * RACK.down + INVADER.height / 2 > BASE.y - BASE.height / 2;
}

export function stepTicks(invadersLeft: number, level: number): number {
  return Math.round((STEP_TICKS.least + STEP_TICKS.perInvader * invadersLeft) / difficultyOf(level).haste);
}

export function march(state: ClassicState, emit: Emit<Cue>): void {
  const { rack } = state;
  if (rack.stepIn > 1) {
    rack.stepIn--;
    return;
  }
  const before = invadersOf(rack);
  const room = FIELD.width / 2 - MARGIN - INVADER.width / 2;
  const atEdge = before.some(({ x }) => (x - FIELD.width / 2) * rack.direction + STEP_ACROSS > room);
  const dx = atEdge ? 0 : STEP_ACROSS * rack.direction;
  const dy = atEdge ? STEP_DOWN : 0;
  for (const invader of before) {
    for (const { cell } of cellsMet(state, bodyOf(invader, INVADER, dx, dy))) clear(state, cell);
  }
  rack.x += dx;
  rack.y += dy;
  if (atEdge) rack.direction = rack.direction === 1 ? -1 : 1;
  rack.steps++;
  rack.stepIn = stepTicks(before.length, state.level);
  const x = before.reduce((sum, invader) => sum + invader.x / before.length, 0);
  emit({ kind: 'march', step: rack.steps, ticks: rack.stepIn, x, y: rack.y });
}
