import { preferences } from '../../storage/preferences.ts';
import { useWatched } from '../../ui/watching.ts';
import type { Options } from './options.ts';

/** Until the player uses the switch, the view dims only for those who have asked for less motion or flicker. */
export function useDimming({ dimming, dimmingChosen }: Options): boolean {
  const { flickerGuard } = useWatched(preferences);
  return dimming && (dimmingChosen || flickerGuard || matchMedia('(prefers-reduced-motion: reduce)').matches);
}
