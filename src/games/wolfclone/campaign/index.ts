import type { Level } from '../level/format.ts';
import { ARCHIVE } from './archive.ts';
import { BAY } from './bay.ts';
import { CORE } from './core.ts';
import { FOUNDRY } from './foundry.ts';
import { GREENHOUSE } from './greenhouse.ts';
import { LAB } from './lab.ts';
import { SPILLWAY } from './spillway.ts';
import { STORE } from './store.ts';
import { VENT } from './vent.ts';

/** The way to the Foreman. */
export const STORY: readonly Level[] = [STORE, VENT, LAB, GREENHOUSE, FOUNDRY, CORE];

/** Each opens once this many golden disks have been found. */
export const BONUS: readonly { level: Level; disks: number }[] = [
  { level: ARCHIVE, disks: 5 },
  { level: SPILLWAY, disks: 10 },
  { level: BAY, disks: 15 },
];

export const CAMPAIGN: readonly Level[] = [...STORY, ...BONUS.map(({ level }) => level)];
