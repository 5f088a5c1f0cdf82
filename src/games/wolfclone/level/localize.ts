import { currentLanguage } from '../../../i18n/language.ts';
import { campaignText, kidsCampaignText } from '../text/index.ts';
import type { Level } from './format.ts';
import { CAMPAIGN_TAG, type LevelText, pickLanguage } from './level-text.ts';

/** A level's name or message, in the language on show. */
export function localize(text: LevelText, kids = false): string {
  const campaign: Record<string, string> = { ...campaignText.current, ...(kids && kidsCampaignText.current) };
  const key = typeof text === 'string' ? undefined : text[CAMPAIGN_TAG];
  const worded = key !== undefined && Object.hasOwn(campaign, key) ? campaign[key] : undefined;
  return worded ?? pickLanguage(text, currentLanguage());
}

/** A campaign level with text in place of its keys, fit to be edited and passed on. */
export function localizeLevel(level: Level, kids = false): Level {
  return {
    ...level,
    name: localize(level.name),
    switches: level.switches.map((wiring) =>
      wiring.message ? { ...wiring, message: localize(wiring.message, kids) } : wiring,
    ),
    messages: level.messages.map((message) => ({ ...message, text: localize(message.text, kids) })),
  };
}
