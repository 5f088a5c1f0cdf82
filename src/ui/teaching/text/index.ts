import { Catalogue } from '../../../i18n/catalogue.ts';
import type { Texts } from './en.ts';

export const teachingText = new Catalogue<Texts>((language) => import(`../text/${language}.ts`));
