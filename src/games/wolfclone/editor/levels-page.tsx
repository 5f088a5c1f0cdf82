// The page at `#/wolfclone/levels`.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { PageProps } from '../../../contract/screen.ts';
import { Icon, LEFT } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import styles from './levels-page.module.css';
import { editFromList } from './links.ts';
import { Levels } from './sheets/levels.tsx';
import { editorText } from './text/index.ts';

export function LevelsPage({ goHome }: PageProps): VNode {
  const text = useText(editorText);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div class={styles.page}>
      <header>
        <button type="button" class="round" aria-label={text.home} onClick={goHome}>
          <Icon path={LEFT} />
        </button>
        <h1 ref={heading} tabIndex={-1}>
          {text.makeLevel}
        </h1>
      </header>
      <main class="prose">
        <Levels edit={editFromList} />
      </main>
    </div>
  );
}
