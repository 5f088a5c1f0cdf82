import { useEffect, useState } from 'preact/hooks';
import { withText } from '../i18n/catalogue.ts';

const RELOADED_AT = 'diskbox-reloaded';
const RELOAD_AT_MOST_EVERY_MS = 20_000;

/** After an update an old tab's chunks are gone, and one reload finds the new ones. Returns whether it is reloading. */
function reloadOnce(): boolean {
  try {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_AT_MOST_EVERY_MS) return false;
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  } catch {
    return false;
  }
  location.reload();
  return true;
}

/** Loads a chunk and its text once for each mounting. One that will not load is thrown to the app's error screen. */
export function useLoaded<Loaded>(load: () => Promise<Loaded>): Loaded | undefined {
  const [outcome, setOutcome] = useState<{ loaded?: Loaded; failure?: Error }>({});
  useEffect(() => {
    withText(load()).then(
      (loaded) => setOutcome({ loaded }),
      (cause) => reloadOnce() || setOutcome({ failure: new Error('A chunk would not load.', { cause }) }),
    );
  }, []);
  if (outcome.failure) throw outcome.failure;
  return outcome.loaded;
}
