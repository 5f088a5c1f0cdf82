// The worst that play can put before a player: everything is as near, and as often, as it can be.
import { STYLES, type Style } from '../../../../src/games/wolfclone/art/catalogue.ts';
import { legend, stage } from '../stage.ts';

type Game = ReturnType<typeof stage>;

export interface StressScene {
  rows: string[];
  style?: Style;
  /** The picture of the wall `M`. */
  machine?: string;
  /** Steps up to whatever is ahead. */
  closesIn?: boolean;
  /** Held all the while. */
  steering?: { forward?: number; turn?: number };
  /** Whether the trigger is down in a tick. */
  fires?(tick: number): boolean;
}

const held = () => true;
const tapped = (ticks: number) => (tick: number) => tick % ticks === 0;
const corridor = (row: string) => ['#'.repeat(row.length), row, '#'.repeat(row.length)];
const hall = (...rows: string[]) => ['#'.repeat(rows[0].length), ...rows, '#'.repeat(rows[0].length)];
const facing = (machine: string): StressScene => ({ rows: corridor('#@M.#'), machine });

/** For a player who stands still. */
export const STRESS_SCENES: Record<string, StressScene> = {
  'fire held, down a corridor': { rows: corridor('#@......#'), fires: held },
  'fire tapped five times a second': { rows: corridor('#@......#'), fires: tapped(12) },
  'fire tapped at a wall': { rows: corridor('#@#'), fires: tapped(16), closesIn: true },
  'fire held at a wall': { rows: corridor('#@#'), fires: held, closesIn: true },
  'fire held at a chaser': { rows: corridor('#@c.#'), fires: held, closesIn: true },
  'fire held at a patroller': { rows: corridor('#@p#'), fires: held, closesIn: true },
  'fire held at the boss': { rows: corridor('#@G#'), fires: held, closesIn: true },
  'a chain of barrels': { rows: corridor('#@b.b.b.b.b.b.b.b#'), fires: held },
  'a store of barrels': { rows: hall('#..bbbbbb#', '#@.bbbbbb#', '#..bbbbbb#'), fires: held },
  'a turret at arm’s length': { rows: corridor('#@t#'), closesIn: true },
  'five turrets': { rows: hall('#...t..#', '#....t.#', '#@....t#', '#....t.#', '#..t...#') },
  'the boss’s orbs': { rows: corridor('#@...G#') },
  'a chaser’s blows': { rows: corridor('#@c.#') },
  'a fan': facing('fan'),
  'a furnace': facing('furnace'),
  'a reactor': facing('reactor'),
  'a console': facing('console'),
  'a tank': facing('tank'),
};

/** Here the picture itself moves, so each of its pixels changes as the texture passes. */
export const MOVING_STRESS_SCENES: Record<string, StressScene> = {
  'a pack of chasers': { rows: hall('#..cc#', '#@.cc#', '#..cc#') },
  ...Object.fromEntries(
    STYLES.map((style) => [
      `running down a corridor of the ${style}`,
      { rows: corridor(`#@${'.'.repeat(30)}#`), style, steering: { forward: 1 } },
    ]),
  ),
  'spinning in a room': { rows: hall('#.....#', '#.....#', '#..@..#', '#.....#', '#.....#'), steering: { turn: 1 } },
};

/** Returns the game, and a function that plays its next tick. Nobody falls, and the gun never runs dry. */
export function begin({
  rows,
  style = 'store',
  machine = 'fan',
  closesIn,
  steering,
  fires,
}: StressScene): [Game, () => void] {
  const blocks = {
    '#': { kind: 'wall', picture: `${style}-wall` },
    '.': { kind: 'floor', picture: `${style}-floor` },
    M: { kind: 'wall', picture: machine },
  };
  const game = stage(rows, { difficulty: 'hard', ceiling: `${style}-ceiling`, legend: { ...legend, ...blocks } });
  if (closesIn) game.walk(15);
  game.send({ kind: 'move', forward: 0, sideways: 0, turn: 0, run: true, ...steering });
  let tick = 0;
  const step = () => {
    Object.assign(game.player, { health: 100, ammo: Math.max(game.player.ammo, 10) });
    for (const enemy of game.world.enemies) enemy.health = 1000;
    game.send({ kind: 'fire', held: fires?.(tick++) ?? false }).wait(1);
  };
  return [game, step];
}
