import { render } from 'preact';
import { GAMES } from './games/index.ts';
import { App } from './shell/app.tsx';
import { followPreferences, languageSettled } from './shell/appearance.ts';
import { route } from './shell/navigation.ts';
import './shell/base.css';

/** Long enough to open in the right theme and language; a slow network or a database that hangs must not hold the app up. */
const WAIT_FOR_PREFERENCES_MS = 250;
/** Ample for a file from the cache. On a slow network the first screen shows in its built-in language meanwhile. */
const WAIT_FOR_LANGUAGE_MS = 1000;

function waitAtMost(ms: number, work: Promise<void>): Promise<unknown> {
  return Promise.race([work, new Promise((resolve) => setTimeout(resolve, ms))]).catch(console.error);
}

/** The labels set out before the chunks that home can show without, so that they do not queue behind them. */
function fetchLabels(): Promise<void> {
  for (const { label } of GAMES) Object.assign(new Image(), { fetchPriority: 'high', src: label });
  // An image starts to load in a microtask.
  return Promise.resolve();
}

async function start(root: HTMLElement): Promise<void> {
  if (route.value.place === '') await fetchLabels();
  // The first screen need not wait for this, which is asked for before anything that a tap could open.
  import('./input/double-tap.ts').then(({ guardAgainstDoubleTaps }) => guardAgainstDoubleTaps()).catch(console.error);
  // On a first visit there are no preferences to wait for.
  const isFirstVisit = navigator.serviceWorker?.controller === null;
  await waitAtMost(isFirstVisit ? 0 : WAIT_FOR_PREFERENCES_MS, followPreferences());
  await waitAtMost(WAIT_FOR_LANGUAGE_MS, languageSettled());
  root.replaceChildren();
  render(<App />, root);
  // Without this chunk the games still play, so its loss is not worth a message.
  import('./shell/updates.ts').then(({ startUpdates }) => startUpdates()).catch(() => {});
}

const root = document.getElementById('app');
if (root) start(root);
