import { existsSync, readdirSync } from 'node:fs';

/** The id of every game, so that a new one is tested without being named here. */
export const GAME_IDS = readdirSync('src/games').filter((id) => existsSync(`src/games/${id}/disk.ts`));
