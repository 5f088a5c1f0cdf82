import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keepEdgeDrags } from '../../input/screen-edge.ts';
import type { Disk, Listing } from '../../ui/disk.ts';
import { Link } from '../../ui/link.ts';
import { useText } from '../../ui/text.ts';
import { tintBars } from '../appearance.ts';
import { useLoaded } from '../loading.ts';
import { Problem } from '../problem.tsx';
import type { Route } from '../route.ts';
import { Frame } from './frame.tsx';
import { frameText } from './text.ts';
import { Visit } from './visit.ts';
import '../../ui/layout.css';
import './frame.css';
import './panel.css';

interface GameProps<Loaded> {
  listing: Listing;
  disk: Loaded;
  route: Route;
}

/** Everything at `#/<game>`. */
export function Game({ listing, disk: loaded, route }: GameProps<unknown>): VNode {
  // The frame only hands a game's own data back to it, so it need not know the types.
  const disk = loaded as Disk;
  const text = useText(frameText);
  useEffect(() => {
    document.title = `${listing.title} – Diskbox`;
  }, [listing]);

  if (!('transferControlToOffscreen' in HTMLCanvasElement.prototype)) return <Problem message={text.tooOld} />;
  if (route.page === '') return <Playing listing={listing} disk={disk} route={route} />;
  const load = disk.pages && Object.hasOwn(disk.pages, route.page) ? disk.pages[route.page] : undefined;
  return load ? <OwnPage load={load} query={route.query} /> : <Problem message={text.noSuchPage(route.page)} />;
}

function OwnPage({
  load,
  query,
}: {
  load: () => Promise<FunctionComponent<{ link: Link }>>;
  query: string;
}): VNode | null {
  const Page = useLoaded(load);
  return Page ? <Page key={query} link={new Link(query)} /> : null;
}

function Playing({ listing, disk, route }: GameProps<Disk>): VNode {
  // A canvas serves one worker only, so a new start after a crash needs a new element.
  const [starts, setStarts] = useState(0);
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [visit, setVisit] = useState<Visit | null>(null);
  const followed = useRef<Route | null>(null);

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const started = new Visit(listing, disk, canvas.current);
    setVisit(started);
    tintBars();
    return () => started.end();
  }, [listing, disk, starts]);
  useLayoutEffect(() => {
    if (!visit) return;
    if (followed.current === route) visit.launcher.newGame();
    else visit.followLink(route.query, route.rawQuery);
    followed.current = route;
  }, [visit, route]);
  useLayoutEffect(() => (frame.current ? keepEdgeDrags(frame.current) : undefined), []);

  return (
    <div ref={frame} class="frame" data-game={listing.id}>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: it takes no focus, and the screen says what it shows */}
      <canvas key={starts} ref={canvas} aria-hidden="true" />
      {visit && <Frame visit={visit} onStartAfresh={() => setStarts(starts + 1)} />}
    </div>
  );
}
