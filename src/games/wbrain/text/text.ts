import type { Translations } from '../../../ui/text.ts';
import { de } from './de.ts';
import { en } from './en.ts';

export type Text = typeof en;

export const text: Translations<Text> = { en, de };
