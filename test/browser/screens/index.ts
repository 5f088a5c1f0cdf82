// Every screen of the app. A new mode joins by a scene, and a stop on the tour, in its game's file.

import * as antimatter from './antimatter.ts';
import * as atomino from './atomino.ts';
import * as editor from './editor.ts';
import * as invaders from './invaders.ts';
import { pages, records } from './shell.ts';
import * as wbrain from './wbrain.ts';
import * as wolfclone from './wolfclone.ts';

const GAMES = Object.entries({ invaders, antimatter, wbrain, atomino, wolfclone, editor });

export const SCENES = Object.fromEntries(GAMES.map(([id, { scenes }]) => [id, scenes]));
export const TOURS = { pages, records, ...Object.fromEntries(GAMES.map(([id, { tour }]) => [id, tour])) };
