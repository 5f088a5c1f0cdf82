import { Catalogue } from '../../../i18n/catalogue.ts';
import type { Texts } from './en.ts';

const catalogue = new Catalogue<Texts>((language) => import(`../text/${language}.ts`));

export const atominoText = catalogue.part('game');
export const coachText = catalogue.part('coach');
export const helpText = catalogue.part('help');

export type Text = Texts['game'];
export type CoachText = Texts['coach'];
