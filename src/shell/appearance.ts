import { preferences } from '../storage/preferences.ts';
import { Watched } from '../storage/watched.ts';
import { currentLanguage } from '../ui/text.ts';

const systemDark = matchMedia('(prefers-color-scheme: dark)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const appearance = new Watched({ dark: false, calm: false });

/** Colours the browser's own bars like the screen on show. */
export function tintBars(): void {
  const screen = document.querySelector('.frame') ?? document.body;
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', getComputedStyle(screen).backgroundColor);
}

function apply(): void {
  const { theme, leftHanded } = preferences.value;
  const dark = theme === 'system' ? systemDark.matches : theme === 'dark';
  const page = document.documentElement;
  page.lang = currentLanguage();
  page.dataset.theme = dark ? 'dark' : 'light';
  page.dataset.hand = leftHanded ? 'left' : 'right';
  tintBars();
  appearance.set({ dark, calm: reducedMotion.matches });
}

export function followPreferences(): void {
  apply();
  preferences.watch(apply);
  systemDark.addEventListener('change', apply);
  reducedMotion.addEventListener('change', apply);
}
