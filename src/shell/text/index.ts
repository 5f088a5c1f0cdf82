import { Catalogue } from '../../i18n/catalogue.ts';
import type { Texts } from './en.ts';

const catalogue = new Catalogue<Texts>((language) => import(`../text/${language}.ts`));

export const frameText = catalogue.part('frame');
export const challengeText = catalogue.part('challenge');
export const keysText = catalogue.part('keys');
export const scoresText = catalogue.part('scores');
export const dailyText = catalogue.part('daily');
export const pageText = catalogue.part('pages');
export const licencesText = catalogue.part('licences');
