import { switchLanguage } from '../i18n/catalogue.ts';
import { chooseLanguage, language } from '../i18n/language.ts';
import { Observable } from '../lib/observable.ts';
import type { Preferences } from '../storage/preferences.ts';

const systemDark = matchMedia('(prefers-color-scheme: dark)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const appearance = new Observable({ dark: false, calm: false });

/** Colours the browser's own bars like the screen on show. */
export function tintBars(): void {
  const screen = document.querySelector('[data-game]') ?? document.body;
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', getComputedStyle(screen).backgroundColor);
}

const SHOWN = ['theme', 'language', 'leftHanded', 'flickerGuard'] as const;

/** Until the stored preferences have been read, the browser's stand. */
let chosen: Pick<Preferences, (typeof SHOWN)[number]> = {
  theme: 'system',
  language: 'system',
  leftHanded: false,
  flickerGuard: false,
};

let switching = Promise.resolve();

/** Settles once the language last asked for is on show, or has failed to load. */
export function languageSettled(): Promise<void> {
  return switching;
}

function apply(): void {
  const dark = chosen.theme === 'system' ? systemDark.matches : chosen.theme === 'dark';
  const page = document.documentElement;
  const wanted = chosen.language === 'system' ? chooseLanguage(navigator.languages) : chosen.language;
  switching = switchLanguage(wanted).catch(console.error);
  page.dataset.theme = dark ? 'dark' : 'light';
  page.dataset.hand = chosen.leftHanded ? 'left' : 'right';
  page.toggleAttribute('data-flicker-guard', chosen.flickerGuard);
  tintBars();
  appearance.set({ dark, calm: reducedMotion.matches });
}

/** Settles once the stored preferences have been read. Storage is no part of the first screen, and is loaded here. */
export async function followPreferences(): Promise<void> {
  language.watch((shown) => {
    document.documentElement.lang = shown;
  });
  apply();
  systemDark.addEventListener('change', apply);
  reducedMotion.addEventListener('change', apply);
  const { preferences } = await import('../storage/preferences.ts');
  preferences.watch((now) => {
    // Applying makes the browser work out every style again, and other preferences change in the middle of play.
    if (SHOWN.every((name) => now[name] === chosen[name])) return;
    chosen = now;
    apply();
  });
  await preferences.load();
}
