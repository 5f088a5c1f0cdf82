import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { GAMES } from '../../games/index.ts';
import { CHAIN, COG, CUP, HELP, Icon, INFO } from '../../ui/controls/icon.tsx';
import { useObservable } from '../../ui/hooks/observe.ts';
import { useText } from '../../ui/hooks/text.ts';
import { tintBars } from '../appearance.ts';
import { install, installed, offline } from '../installing.ts';
import { DailyLink } from './daily-link.tsx';
import { BlankFloppy, Floppy } from './floppy.tsx';
import styles from './home.module.css';
import { homeText } from './text/index.ts';

const PAGES = [
  ['scores', CUP],
  ['help', HELP],
  ['settings', COG],
  ['about', INFO],
] as const;

export function Home(): VNode {
  const text = useText(homeText);
  const readiness = useObservable(offline);
  const isInstalled = useObservable(installed);
  const slot = useRef<HTMLDivElement>(null);

  useEffect(() => {
    document.title = 'Diskbox';
    tintBars();
  }, []);

  return (
    <div class={styles.home}>
      <header class={styles.drive}>
        <h1>Diskbox</h1>
        <p role="status" data-offline={readiness}>
          {text.offline[readiness]}
        </p>
        <div ref={slot} class={styles.driveSlot} />
      </header>
      <main>
        <DailyLink />
        <ul class={styles.box} aria-label={text.games}>
          {GAMES.map((listing) => (
            <li key={listing.id}>
              <Floppy listing={listing} slot={slot} />
            </li>
          ))}
          <li>
            <BlankFloppy />
          </li>
        </ul>
        <div class={styles.underBox}>
          {!isInstalled && (
            <button type="button" class="button main" onClick={install}>
              {text.install}
            </button>
          )}
          <a class="button" href="#/paste">
            <Icon path={CHAIN} />
            {text.paste}
          </a>
        </div>
      </main>
      <nav>
        {PAGES.map(([page, icon]) => (
          <a key={page} href={`#/${page}`}>
            <Icon path={icon} />
            {text[page]}
          </a>
        ))}
      </nav>
    </div>
  );
}
