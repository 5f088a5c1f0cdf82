import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { GAMES } from '../../games/index.ts';
import type { Route } from '../../links/route.ts';
import { Icon, LEFT } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { tintBars } from '../appearance.ts';
import { DailyPage } from '../daily/daily-page.tsx';
import { homeText } from '../home/text/index.ts';
import { goBack, leadsHome } from '../navigation.ts';
import { Problem } from '../problem.tsx';
import { GameScores, Scores } from '../scores/scores-page.tsx';
import { pageText } from '../text/index.ts';
import { About } from './about.tsx';
import { Help } from './help.tsx';
import { Install } from './install.tsx';
import styles from './page.module.css';
import { Paste } from './paste.tsx';
import { Settings } from './settings.tsx';

const PAGES = {
  daily: DailyPage,
  scores: Scores,
  help: Help,
  settings: Settings,
  about: About,
  paste: Paste,
  install: Install,
} satisfies Record<string, FunctionComponent<{ query: string }>>;

type PageName = keyof typeof PAGES;

/** Their text never changes while it is shown, so the browser may translate it. */
const TRANSLATABLE = ['help', 'about', 'install'];

export function Page({ route: { place, page, query } }: { route: Route }): VNode {
  const text = useText(pageText);
  const titles = useText(homeText);
  if (!Object.hasOwn(PAGES, place)) return <Problem message={text.noSuchPlace(place)} />;

  if (place === 'scores' && page !== '') {
    const listing = GAMES.find(({ id }) => id === page);
    if (!listing) return <Problem message={text.noSuchPlace(page)} />;
    return (
      <Paper page={place} title={listing.title}>
        <GameScores listing={listing} />
      </Paper>
    );
  }

  const Content = PAGES[place as PageName];
  return (
    <Paper page={place} title={titles[place as PageName]}>
      <Content key={query} query={query} />
    </Paper>
  );
}

function Paper({ page, title, children }: { page: string; title: string; children: ComponentChildren }): VNode {
  const text = useText(homeText);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = `${title} – Diskbox`;
  }, [title]);
  useEffect(() => {
    tintBars();
    heading.current?.focus();
  }, []);

  return (
    <div class={styles.page} data-page={page}>
      <header>
        <button type="button" class="round" aria-label={leadsHome() ? text.home : text.back} onClick={goBack}>
          <Icon path={LEFT} />
        </button>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      <main class="prose" translate={TRANSLATABLE.includes(page)}>
        {children}
      </main>
    </div>
  );
}
