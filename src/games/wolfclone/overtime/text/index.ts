import { Catalogue } from '../../../../i18n/catalogue.ts';
import type { Texts } from './en.ts';

export const overtimeText = new Catalogue<Texts>((language) => import(`../text/${language}.ts`));
