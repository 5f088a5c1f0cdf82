import { TOP_SPEED } from '../../../src/games/invaders/rules/base.ts';
import { bombBody } from '../../../src/games/invaders/rules/bombs.ts';
import type { Cue } from '../../../src/games/invaders/rules/cues.ts';
import { BASE, FIELD, ticksOf } from '../../../src/games/invaders/rules/field.ts';
import { apply, type Input, tick } from '../../../src/games/invaders/rules/play.ts';
import { frontLine, invadersOf, STEP_ACROSS, stepTicks } from '../../../src/games/invaders/rules/rack.ts';
import { SHOT_SPEED } from '../../../src/games/invaders/rules/shot.ts';
import { type Setup, start } from '../../../src/games/invaders/rules/start.ts';
import type { State } from '../../../src/games/invaders/rules/state.ts';
import { between, type Chance, seededChance } from '../../../src/lib/chance.ts';

const REACTION_TICKS = ticksOf(0.25);
/** It also makes up its mind only ten times a second, and its thumb is off by up to this many units. */
const THINK_TICKS = ticksOf(0.1);
const WOBBLE = 3;
const SAFE_GAP = BASE.width / 2 + 7;

type Seen = Pick<State, 'rack' | 'bombs' | 'level' | 'base'>;

/** Where the invaders of the front line will be when a shot fired now gets there. */
function targetsOf(seen: Seen): number[] {
  const drift = (STEP_ACROSS * seen.rack.direction) / stepTicks(invadersOf(seen.rack).length, seen.level);
  const edge = 13;
  return frontLine(seen.rack).map(({ x, y }) => {
    const ahead = x + drift * (REACTION_TICKS + (BASE.y - y) / SHOT_SPEED);
    if (ahead > FIELD.width - edge) return 2 * (FIELD.width - edge) - ahead;
    return ahead < edge ? 2 * edge - ahead : ahead;
  });
}

/** Where the bombs that are close will come down. */
function dangersOf(seen: Seen): number[] {
  return seen.bombs.flatMap((bomb) => {
    const { dx, dy } = bombBody(bomb);
    const ticks = (BASE.y - bomb.y) / dy;
    return ticks - REACTION_TICKS < ticksOf(0.6) ? [bomb.x + dx * ticks] : [];
  });
}

/** The bot knows where it has put its own thumb. Everything else it knows only as it was 250 ms ago. */
function decide(seen: Seen, thumb: number, chance: Chance): Input[] {
  const byDistance = (a: number, b: number) => Math.abs(a - thumb) - Math.abs(b - thumb);
  const dangers = dangersOf(seen);
  const crosses = (x: number, danger: number) => (x - danger) * (thumb - danger) < 0 && Math.abs(thumb - danger) > 6;
  const isSafe = (x: number) => dangers.every((danger) => Math.abs(danger - x) >= SAFE_GAP && !crosses(x, danger));
  const targets = targetsOf(seen).sort(byDistance);
  const refuges = dangers
    .flatMap((x) => [x - SAFE_GAP - WOBBLE, x + SAFE_GAP + WOBBLE])
    .filter((x) => x > 14 && x < FIELD.width - 14);
  const x = [...targets.slice(0, 3), thumb, ...refuges.sort(byDistance)].find(isSafe) ?? refuges[0] ?? thumb;
  const inLine = targets.some((target) => Math.abs(target - thumb) < 4 + TOP_SPEED);
  return [
    { kind: 'point', x: x + between(chance, -WOBBLE, WOBBLE) },
    { kind: 'fire', held: inLine },
  ];
}

/** Plays through the real rules and ordinary inputs, until the game is over or `isDone` says so. */
export function playAsBot(setup: Setup, isDone = (_cues: Cue[]) => false) {
  const state = start(setup);
  const chance = seededChance(`bot ${setup.seed}`);
  const cues: Cue[] = [];
  const glimpses = new Map<number, Seen>();
  let ticks = 0;
  for (; state.phase !== 'over' && !isDone(cues) && ticks < ticksOf(3600); ticks++) {
    if (ticks % THINK_TICKS === 0) {
      const { rack, bombs, level, base } = state;
      glimpses.set(ticks + REACTION_TICKS, structuredClone({ rack, bombs, level, base }));
    }
    const seen = glimpses.get(ticks);
    glimpses.delete(ticks);
    for (const input of seen ? decide(seen, state.controls.target ?? seen.base.x, chance) : []) apply(state, input);
    tick(state, (cue) => ['cleared', 'base-hit', 'over'].includes(cue.kind) && cues.push(cue));
  }
  return { state, ticks, bonuses: cues.flatMap((cue) => (cue.kind === 'cleared' ? [cue.bonus] : [])) };
}
