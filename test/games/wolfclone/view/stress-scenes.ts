// The worst that play can put before a player: everything is as near, and as often, as it can be.
import { STYLES, type Style } from '../../../../src/games/wolfclone/art/catalogue.ts';
import { WEAPONS, type Weapon } from '../../../../src/games/wolfclone/level/format.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { corridor, hall, legend, stage } from '../stage.ts';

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
  /** Makes it a lit level, with a lamp over every `lampEvery`th block of the player's row. */
  ambient?: string;
  lampEvery?: number;
  weapon?: Weapon;
  /** Whether the lights are on in a tick. */
  isLight?(tick: number): boolean;
  /** Whether the trigger is down in a tick. */
  fires?(tick: number): boolean;
}

const held = () => true;
const tapped = (ticks: number) => (tick: number) => tick % ticks === 0;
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

/** The lab is the palest place, so a light changes most there. */
const inLight = (scene: StressScene): StressScene => ({ style: 'lab', ambient: '#90a0a8', ...scene });
const CELL = hall('#....#', '#@...#', '#....#');

/** For a player who stands still where shots, bolts and blasts give light. */
export const LIT_STRESS_SCENES: Record<string, StressScene> = {
  'lit, fire tapped five times a second': inLight({ rows: CELL, fires: tapped(12) }),
  'lit, fire tapped nearly four times a second': inLight({ rows: CELL, fires: tapped(16) }),
  'lit, fire tapped nearly three times a second': inLight({ rows: CELL, fires: tapped(21) }),
  'lit, fire tapped in pairs': inLight({ rows: CELL, fires: (tick) => tick % 32 === 0 || tick % 32 === 10 }),
  ...Object.fromEntries(
    WEAPONS.map((weapon) => [`lit, the ${weapon} held at a wall`, inLight({ rows: CELL, weapon, fires: held })]),
  ),
  'lit, a chain of barrels': inLight(STRESS_SCENES['a chain of barrels']),
  'lit, a store of barrels': inLight(STRESS_SCENES['a store of barrels']),
  'lit, five turrets': inLight(STRESS_SCENES['five turrets']),
  'lit, five turrets under fire': inLight({ ...STRESS_SCENES['five turrets'], fires: tapped(21) }),
  'lit, the Foreman’s orbs': inLight({ rows: corridor('#@...G#') }),
  'lit, the lights switched ten times a second': inLight({
    rows: CELL,
    lampEvery: 2,
    isLight: (tick) => tick % 12 < 6,
  }),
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
  'running under lamps': inLight({ rows: corridor(`#@${'.'.repeat(30)}#`), lampEvery: 4, steering: { forward: 1 } }),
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
  ambient,
  lampEvery,
  weapon = 'gun',
  isLight,
}: StressScene): [Game, () => void] {
  const blocks = {
    '#': { kind: 'wall', picture: `${style}-wall` },
    '.': { kind: 'floor', picture: `${style}-floor` },
    M: { kind: 'wall', picture: machine },
  };
  const ceiling = `${style}-ceiling`;
  const game = stage(rows, { difficulty: 'hard', ceiling, legend: { ...legend, ...blocks } });
  const lamps = range(lampEvery ? Math.floor(rows[0].length / lampEvery) : 0);
  game.state.level.ambient = ambient;
  game.state.level.things.push(
    ...lamps.map((lamp) => ({ kind: 'lamp', x: lamp * lampEvery + 1, y: rows.length >> 1 })),
  );
  Object.assign(game.player, { weapon, weapons: [...WEAPONS] });
  if (closesIn) game.walk(15);
  game.send({ kind: 'move', forward: 0, sideways: 0, turn: 0, run: true, ...steering });
  let tick = 0;
  const step = () => {
    Object.assign(game.player, { health: 100, ammo: Math.max(game.player.ammo, 30) });
    for (const enemy of game.world.enemies) enemy.health = 1000;
    game.world.lightsOn = isLight?.(tick) ?? true;
    game.send({ kind: 'fire', held: fires?.(tick) ?? false }).wait(1);
    tick++;
  };
  return [game, step];
}
