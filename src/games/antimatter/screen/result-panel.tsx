import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Key } from '../../../ui/controls/buttons.tsx';
import { AGAIN, SHARE, STACK } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { uiText } from '../../../ui/text/index.ts';
import type { Verdict } from '../rules/score.ts';
import { antimatterText } from '../text/index.ts';
import legendStyles from './legend.module.css';
import { TALLIES, verdictTitle } from './names.ts';
import styles from './panel.module.css';
import type { PanelProps } from './screen.tsx';

interface ResultPanelProps extends PanelProps {
  verdict: Verdict;
  /** In the score table, from 1. */
  place: number | undefined;
}

export function ResultPanel({ status, play, verdict, place }: ResultPanelProps): VNode {
  const text = useText(antimatterText);
  const { shareResult, yourGames } = useText(uiText);
  const heading = useRef<HTMLHeadingElement>(null);
  const remarks = [
    text.sum(verdict.markers, verdict.penalty),
    ...(status.hinted ? [text.markName('hinted')] : []),
    ...(place && verdict.missed.length === 0 ? [text.place(place)] : []),
  ];
  // The button that had the focus has gone.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <>
      <section class={classes(styles.message, styles.result)}>
        <h2 ref={heading} tabIndex={-1}>
          {verdictTitle(text, verdict)}
        </h2>
        {verdict.missed.length > 0 && (
          <ul class={legendStyles.legend}>
            {TALLIES.map((tally) => (
              <li key={tally} data-piece={tally}>
                {verdict[tally].length} {text.tallies[tally]}
              </li>
            ))}
          </ul>
        )}
        <p>
          {remarks.map((remark) => (
            <span key={remark}>{remark} </span>
          ))}
        </p>
        <p class={styles.aside}>{verdict.twin ? text.twin : text.study}</p>
      </section>
      <div class={classes(styles.keys, styles.late)}>
        <Key class={styles.key} icon={SHARE} name={shareResult} onPress={play.share} />
        <Key class={styles.key} icon={STACK} name={yourGames} onPress={() => play.open('games')} />
        <Key icon={AGAIN} name={text.newGame} variant="main" class={styles.key} onPress={() => play.start()} />
      </div>
    </>
  );
}
