import { Watched } from '../storage/watched.ts';
import { readRoute } from './route.ts';

export const route = new Watched(readRoute(location.hash));

addEventListener('hashchange', () => {
  // Marks the entry for good, so that the mark is still right after Back, Forward or a reload.
  if (history.state === null) history.replaceState({ aboveHome: route.value.place === '' }, '');
  route.set(readRoute(location.hash));
});

/** Steps back if home is what lies there, so that the system's Back does not return to the screen just left. */
export function goHome(event?: Event): void {
  event?.preventDefault();
  if (history.state?.aboveHome) history.back();
  else location.replace('#/');
}

/** Takes a link's parameters out of the address without opening anything, so that a reload cannot bring its board back. */
export function dropParameters(): void {
  history.replaceState(history.state, '', `#/${route.value.place}`);
}

/** Goes somewhere in place of the current screen, so that Back skips it. */
export function replaceRoute(hash: string): void {
  history.replaceState(history.state, '', hash);
  route.set(readRoute(location.hash));
}
