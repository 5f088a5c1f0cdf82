import { Catalogue } from '../../../../i18n/catalogue.ts';
import type { Texts } from './en.ts';

const catalogue = new Catalogue<Texts>((language) => import(`../text/${language}.ts`));

export const editorText = catalogue.part('editor');
export const faultText = catalogue.part('faults');
export const nameText = catalogue.part('names');
