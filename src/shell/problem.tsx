import type { ComponentChildren, VNode } from 'preact';
import { useText } from '../ui/hooks/text.ts';
import problemStyles from '../ui/layout/problem.module.css';
import { homeText } from './home/text/index.ts';
import { goHome } from './navigation.ts';

interface ProblemProps {
  message: string;
  onHome?(): void;
  children?: ComponentChildren;
}

/** A whole screen that says what went wrong, with the ways out. */
export function Problem({ message, onHome = goHome, children }: ProblemProps): VNode {
  const text = useText(homeText);
  return (
    <main class={problemStyles.problem}>
      <img src="./icon.svg" alt="" width="88" height="88" />
      <h1 class="unseen">Diskbox</h1>
      <p role="alert">{message}</p>
      {children}
      <button type="button" class="button" onClick={onHome}>
        {text.home}
      </button>
    </main>
  );
}
