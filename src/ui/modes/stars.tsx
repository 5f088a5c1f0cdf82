import type { ComponentChildren, VNode } from 'preact';
import { at } from '../../lib/numbers.ts';
import { MOST_STARS } from '../../lib/stars.ts';
import { STAR } from '../controls/icon.tsx';
import { useText } from '../hooks/text.ts';
import { classes } from '../layout/classes.ts';
import { uiText } from '../text/index.ts';
import styles from './stars.module.css';

function Star({ isEarned }: { isEarned: boolean }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" data-earned={isEarned}>
      <path d={STAR} />
    </svg>
  );
}

/** Three stars, of which those earned are filled. */
export function Stars({ earned, class: place }: { earned: number; class?: string }): VNode {
  const text = useText(uiText);
  return (
    <span class={classes(styles.stars, place)} role="img" aria-label={text.stars(earned, MOST_STARS)}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <Star key={index} isEarned={index < earned} />
      ))}
    </span>
  );
}

/** As `★ 12/48`. */
export function StarCount({ earned, most }: { earned: number; most: number }): VNode {
  const text = useText(uiText);
  return (
    <span class={classes(styles.stars, styles.count)} role="img" aria-label={text.stars(earned, most)}>
      <Star isEarned={earned > 0} />
      {`${earned}/${most}`}
    </span>
  );
}

interface StarResultProps {
  earned: number;
  /** What the second and the third star need, each to follow a colon. */
  needs: readonly [second: string, third: string];
  class?: string;
  /** A few words to stand above that, such as that a chapter is done. */
  children?: ComponentChildren;
}

/** The stars that a board has just earned, and what the next one needs. */
export function StarResult({ earned, needs, class: place, children }: StarResultProps): VNode {
  const text = useText(uiText);
  const need = needs[earned - 1];
  return (
    <div class={classes(styles.result, place)}>
      <Stars earned={earned} />
      <p>
        {children && <b>{children} </b>}
        {need ? text.labelled(at(text.starOrdinals, earned - 1), need) : text.allStars}
      </p>
    </div>
  );
}
