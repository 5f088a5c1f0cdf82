import { Catalogue } from '../../../i18n/catalogue.ts';
import type { Texts } from './en.ts';

const catalogue = new Catalogue<Texts>((language) => import(`../text/${language}.ts`));

export const wbrainText = catalogue.part('game');
export const helpText = catalogue.part('help');

export type Text = Texts['game'];
