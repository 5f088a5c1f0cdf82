import type { Level } from '../level/format.ts';
import { STORE } from './store.ts';

export const CAMPAIGN: readonly Level[] = [STORE];
