import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon, LEFT } from '../../ui/icon.tsx';
import { useText } from '../../ui/text.ts';
import { goHome } from '../navigation.ts';
import { Problem } from '../problem.tsx';
import type { Route } from '../route.ts';
import { shellText } from '../text.ts';
import { About } from './about.tsx';
import { Help, Scores } from './each-game.tsx';
import { Install } from './install.tsx';
import { Paste } from './paste.tsx';
import { Settings } from './settings.tsx';
import { pageText } from './text.ts';
import './page.css';

const PAGES = {
  scores: Scores,
  help: Help,
  settings: Settings,
  about: About,
  paste: Paste,
  install: Install,
} satisfies Record<string, FunctionComponent>;

type PageName = keyof typeof PAGES;

export function Page({ route: { place } }: { route: Route }): VNode {
  const text = useText(pageText);
  if (!Object.hasOwn(PAGES, place)) return <Problem message={text.noSuchPlace(place)} />;
  return <TextPage name={place as PageName} />;
}

function TextPage({ name }: { name: PageName }): VNode {
  const text = useText(shellText);
  const heading = useRef<HTMLHeadingElement>(null);
  const Content = PAGES[name];
  const title = text[name];

  useEffect(() => {
    document.title = `${title} – Diskbox`;
  }, [title]);
  useEffect(() => heading.current?.focus(), []);

  return (
    <div class="page">
      <header>
        <button type="button" class="round" aria-label={text.home} onClick={goHome}>
          <Icon path={LEFT} />
        </button>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      <main class="prose">
        <Content />
      </main>
    </div>
  );
}
