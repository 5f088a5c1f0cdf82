import { Catalogue, type TextSource } from '../../../i18n/catalogue.ts';
import type { Texts } from './en.ts';

const catalogue = new Catalogue<Texts>((language) => import(`../text/${language}.ts`));

export const wolfcloneText = catalogue.part('game');
export const helpText = catalogue.part('help');
export const storyText = catalogue.part('story');
export const campaignText = catalogue.part('campaign');
export const kidsCampaignText = catalogue.part('kidsCampaign');
export const refusalText = catalogue.part('refusals');

export function fightText(kids: boolean): TextSource<Texts['fight']> {
  return catalogue.part(kids ? 'kids' : 'fight');
}
