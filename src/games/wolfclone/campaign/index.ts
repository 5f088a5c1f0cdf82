import type { Level } from '../level/format.ts';
import { CORE } from './core.ts';
import { FOUNDRY } from './foundry.ts';
import { GREENHOUSE } from './greenhouse.ts';
import { LAB } from './lab.ts';
import { STORE } from './store.ts';
import { VENT } from './vent.ts';

export const CAMPAIGN: readonly Level[] = [STORE, VENT, LAB, GREENHOUSE, FOUNDRY, CORE];
