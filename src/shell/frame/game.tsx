import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Disk } from '../../contract/disk.ts';
import type { Listing } from '../../contract/listing.ts';
import type { PageProps } from '../../contract/screen.ts';
import { keepEdgeDrags } from '../../input/browser-defaults.ts';
import { Link } from '../../links/link.ts';
import type { Route } from '../../links/route.ts';
import { useText } from '../../ui/hooks/text.ts';
import { tintBars } from '../appearance.ts';
import { useLoaded } from '../loading.ts';
import { goHome } from '../navigation.ts';
import { Problem } from '../problem.tsx';
import { frameText } from '../text/index.ts';
import styles from './frame.module.css';
import { Frame } from './frame.tsx';
import { FrameController } from './frame-controller.ts';

interface GameProps {
  listing: Listing;
  disk: Disk;
  route: Route;
}

/** Everything at `#/<game>`. */
export function Game({ listing, disk, route }: GameProps): VNode {
  const text = useText(frameText);
  useEffect(() => {
    document.title = `${listing.title} – Diskbox`;
  }, [listing]);

  if (!('transferControlToOffscreen' in HTMLCanvasElement.prototype)) return <Problem message={text.tooOld} />;
  if (route.page === '') return <Playing listing={listing} disk={disk} route={route} />;
  const load =
    disk.screens.pages && Object.hasOwn(disk.screens.pages, route.page) ? disk.screens.pages[route.page] : undefined;
  return load ? <OwnPage load={load} query={route.query} /> : <Problem message={text.noSuchPage(route.page)} />;
}

function OwnPage({ load, query }: { load: () => Promise<FunctionComponent<PageProps>>; query: string }): VNode | null {
  const Page = useLoaded(load);
  return Page ? <Page key={query} link={new Link(query)} goHome={goHome} /> : null;
}

function Playing({ listing, disk, route }: GameProps): VNode {
  // A canvas serves one worker only, so a new start after a crash needs a new element.
  const [starts, setStarts] = useState(0);
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [controller, setController] = useState<FrameController | null>(null);
  const followed = useRef<Route | null>(null);

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const started = new FrameController(listing, disk, canvas.current);
    setController(started);
    tintBars();
    return () => started.end();
  }, [listing, disk, starts]);
  useLayoutEffect(() => {
    if (!controller) return;
    if (followed.current === route) controller.launcher.start();
    else controller.follow(route);
    followed.current = route;
  }, [controller, route]);
  useLayoutEffect(() => (frame.current ? keepEdgeDrags(frame.current) : undefined), []);

  return (
    <div ref={frame} class={styles.frame} data-game={listing.id}>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: it takes no focus, and the screen says what it shows */}
      <canvas key={starts} ref={canvas} aria-hidden="true" />
      {controller && <Frame controller={controller} onStartAfresh={() => setStarts(starts + 1)} />}
    </div>
  );
}
