// Saves of version 1 know one gun, four machines and no lights.
import * as v from 'valibot';

const part = v.looseObject({});
const worldSchema = v.looseObject({ player: part, enemies: v.array(part), bolts: v.array(part) });
const stateSchema = v.looseObject({ world: worldSchema, checkpoint: v.nullable(worldSchema) });

function migrateWorld(world: v.InferOutput<typeof worldSchema>): unknown {
  const newToEnemies = { facing: 0, called: false, scrapped: false, patient: null, phase: 0 };
  return {
    ...world,
    player: { ...world.player, weapons: ['gun'], weapon: 'gun' },
    enemies: world.enemies.map((enemy) => ({ ...enemy, ...newToEnemies })),
    bolts: world.bolts.map((bolt) => ({ ...bolt, owner: null })),
    blasts: [],
    triggered: [],
    countdowns: [],
    arrivals: [],
    lightsOn: true,
    fightUntil: 0,
  };
}

/** What it cannot make out is passed on, for the save's own schema to refuse. */
export function migrateSave(state: unknown): unknown {
  if (!v.is(stateSchema, state)) return state;
  const { world, checkpoint } = state;
  return { ...state, carried: null, world: migrateWorld(world), checkpoint: checkpoint && migrateWorld(checkpoint) };
}
