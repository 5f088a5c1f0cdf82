import { Catalogue } from '../../../i18n/catalogue.ts';
import type { Texts } from './en.ts';

const catalogue = new Catalogue<Texts>((language) => import(`../text/${language}.ts`));

export const invadersText = catalogue.part('game');
export const weekText = catalogue.part('week');
export const helpText = catalogue.part('help');
