import { Observable } from '../lib/observable.ts';
import { withSafeEnd } from '../links/mend-link.ts';
import { type Route, readRoute } from '../links/route.ts';

/** The pages that lead on to others. */
const LISTS = ['daily', 'scores'];

function currentRoute(isFromHome = false): Route {
  const read = readRoute(location.hash);
  if (read.query !== '') return read;
  return { ...read, isAtTitle: isFromHome || history.state?.isAtTitle === true, leftAt: history.state?.leftAt };
}

export const route = new Observable(currentRoute());

addEventListener('hashchange', () => {
  // Marks the entry for good, so that the mark is still right after Back, Forward or a reload.
  if (history.state === null) history.replaceState({ below: route.value.place, belowPage: route.value.page }, '');
  route.set(currentRoute(route.value.place === ''));
});

/** Steps back if home is what lies there, so that the system's Back does not return to the screen just left. */
export function goHome(event?: Event): void {
  event?.preventDefault();
  if (history.state?.below === '') history.back();
  else location.replace('#/');
}

/** Whether `goBack` leads home, rather than to the calendar or the scores from which this screen was opened. */
export function leadsHome(): boolean {
  const below = history.state?.below;
  // A game's own list of levels.
  if (below === route.value.place && history.state.belowPage === 'levels') return false;
  return !LISTS.includes(below) || (below === route.value.place && route.value.page === '');
}

export function goBack(): void {
  if (leadsHome()) goHome();
  else history.back();
}

/** To one of this game's own pages. Steps back if that is what lies there, so that it is not in the history twice. */
export function goBackTo(page: string, query: string): void {
  const { place } = route.value;
  if (history.state?.below === place && history.state.belowPage === page) history.back();
  else location.replace(`#/${place}/${page}?${query}`);
}

/** Changes the parameters in the address without opening anything. */
export function noteParameters(query: string): void {
  history.replaceState(history.state, '', withSafeEnd(`#/${route.value.place}${query && '?'}${query}`));
}

/** So that a reload finds what no address names: the title card, a puzzle that is being set, or a lesson. */
export function noteForReload(isAtTitle: boolean, leftAt: string | undefined): void {
  const { state } = history;
  if (isAtTitle === Boolean(state?.isAtTitle) && leftAt === state?.leftAt) return;
  history.replaceState({ ...state, isAtTitle, leftAt }, '');
}

/** So that a reload cannot bring a link's board back. */
export function dropParameters(): void {
  noteParameters('');
}

/** Goes somewhere in place of the current screen, so that Back skips it. */
export function replaceRoute(hash: string): void {
  history.replaceState(history.state, '', hash);
  route.set(readRoute(location.hash));
}
