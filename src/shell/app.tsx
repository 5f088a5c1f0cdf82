import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { Listing } from '../contract/listing.ts';
import { GAMES } from '../games/index.ts';
import type { Route } from '../links/route.ts';
import { erased } from '../storage/health.ts';
import { useObservable } from '../ui/hooks/observe.ts';
import { useText } from '../ui/hooks/text.ts';
import { Home } from './home/home.tsx';
import { homeText } from './home/text/index.ts';
import { useLoaded } from './loading.ts';
import { route } from './navigation.ts';
import { Notices } from './notices.tsx';
import { Problem } from './problem.tsx';

/** Only a new page is rid of all that this one holds in memory. */
function reloadAtHome(): void {
  history.replaceState(null, '', '#/');
  location.reload();
}

export function App(): VNode {
  const text = useText(homeText);
  const now = useObservable(route);
  if (useObservable(erased)) return <Problem message={text.erased} onHome={reloadAtHome} />;
  return (
    <>
      <Place key={`${now.place}/${now.page}`} route={now} />
      <Notices inGame={GAMES.some(({ id }) => id === now.place)} />
    </>
  );
}

function Place({ route: now }: { route: Route }): VNode {
  const text = useText(homeText);
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) {
    return (
      <Problem message={text.broken}>
        <button type="button" class="button main" onClick={() => location.reload()}>
          {text.restart}
        </button>
      </Problem>
    );
  }
  if (now.place === '') return <Home />;
  const listing = GAMES.find(({ id }) => id === now.place);
  return listing ? <LazyGame listing={listing} route={now} /> : <LazyPage route={now} />;
}

function LazyGame({ listing, route: now }: { listing: Listing; route: Route }): VNode | null {
  const loaded = useLoaded(() => Promise.all([import('./frame/game.tsx'), listing.load()]));
  if (!loaded) return null;
  const [{ Game }, { disk }] = loaded;
  return <Game listing={listing} disk={disk} route={now} />;
}

function LazyPage({ route: now }: { route: Route }): VNode | null {
  const loaded = useLoaded(() => import('./pages/page.tsx'));
  return loaded ? <loaded.Page route={now} /> : null;
}
