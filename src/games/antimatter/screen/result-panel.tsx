import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Key } from '../../../ui/controls/buttons.tsx';
import { AGAIN, SHARE, STACK } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { JourneyKeys } from '../../../ui/modes/journey-keys.tsx';
import { StarResult } from '../../../ui/modes/stars.tsx';
import { milestoneOf } from '../../../ui/teaching/journey.tsx';
import { uiText } from '../../../ui/text/index.ts';
import { parFor } from '../rules/par.ts';
import type { Verdict } from '../rules/score.ts';
import { JOURNEY_BOARDS } from '../rules/state.ts';
import { antimatterText } from '../text/index.ts';
import legendStyles from './legend.module.css';
import { journeyIn } from './modes.tsx';
import { TALLIES, verdictTitle } from './names.ts';
import styles from './panel.module.css';
import type { PanelProps } from './screen.tsx';

interface ResultPanelProps extends PanelProps {
  verdict: Verdict;
  /** In the score table, from 1. */
  place: number | undefined;
  canShare: boolean;
  nextDaily: VNode | null;
}

export function ResultPanel(props: ResultPanelProps): VNode {
  const { status, play, verdict, canShare, nextDaily } = props;
  const { puzzle, award } = status;
  const text = useText(antimatterText);
  const { shareResult, yourGames, withoutHints } = useText(uiText);
  const heading = useRef<HTMLHeadingElement>(null);
  const journey = puzzle?.kind === 'journey' ? puzzle : undefined;
  const milestone = award && milestoneOf(journeyIn(text), award.board);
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
        {journey && award && (
          <StarResult earned={award.stars} needs={[withoutHints, text.journey.takeBacks(journey.takeBacksAllowed)]} />
        )}
        {!journey && <Remarks {...props} />}
        {(milestone || !award) && <p class={styles.aside}>{milestone ?? (verdict.twin ? text.twin : text.study)}</p>}
      </section>
      <div class={classes(styles.keys, styles.late)}>
        {journey ? (
          <JourneyKeys play={play} board={journey.board} boards={JOURNEY_BOARDS} isSolved={award !== undefined} />
        ) : (
          <>
            {canShare && <Key class={styles.key} icon={SHARE} name={shareResult} onPress={play.share} />}
            {nextDaily ?? (
              <>
                <Key class={styles.key} icon={STACK} name={yourGames} onPress={() => play.open('games')} />
                <Key icon={AGAIN} name={text.newGame} variant="main" class={styles.key} onPress={() => play.start()} />
              </>
            )}
          </>
        )}
      </div>
    </>
  );
}

/** In Deduce the markers are dealt, so neither par nor a place would say anything of the player. */
function Remarks({ status: { puzzle, size, atomCount, hinted }, verdict, place }: ResultPanelProps): VNode {
  const text = useText(antimatterText);
  const par = parFor(size, atomCount);
  const isSolved = verdict.missed.length === 0;
  const remarks = [
    text.sum(verdict.markers, verdict.penalty),
    ...(puzzle ? [] : [isSolved ? text.againstPar(par, verdict.score - par) : `${text.par} ${par}`]),
    ...(hinted ? [text.markName('hinted')] : []),
    ...(place && isSolved && !puzzle ? [text.place(place)] : []),
  ];
  return (
    <p class={styles.remarks}>
      {remarks.map((remark) => (
        <span key={remark}>{remark} </span>
      ))}
    </p>
  );
}
